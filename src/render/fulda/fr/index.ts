import { NONE } from '../../../fulda/tactics/state.js';
import { carryOver } from '../../campaign/fr/booklet.js';
import type { Phrases } from '../phrases.js';
import { ACTIONS } from './actions.js';
import { DESCRIBERS } from './describe/index.js';
import { EVENTS } from './events.js';
import {
  blockName,
  blockType,
  BOOKLET_EVENTS,
  CARDS,
  forceName,
  MODIFIERS,
  OF_THE_SIDE,
  SIDES,
  TERRAIN,
  theForce,
} from './names.js';
import { noEffectText } from './obstacles.js';
import { PROMPTS } from './prompts.js';
import { refusalText } from './refusals.js';
import { describeResult, VERDICT } from './verdict.js';

export const FRENCH: Phrases = {
  sides: SIDES,
  cards: CARDS,
  terrain: TERRAIN,
  modifiers: MODIFIERS,
  assumed: 'par hypothèse',
  assumptions: {
    'in-command': 'on suppose que le bloc ennemi a le bonus de son CDS',
    answers: 'on suppose que le bloc ennemi peut riposter',
    'after-moving': 'on suppose que le bloc ennemi tire après s’être déplacé',
    assaults: 'on suppose que le bloc ennemi peut donner l’assaut',
  },
  bookletEvents: BOOKLET_EVENTS,
  actions: ACTIONS,
  events: EVENTS,
  prompts: PROMPTS,
  verdict: VERDICT,
  describers: DESCRIBERS,
  battleOver: 'la bataille est terminée',
  hiddenBlock: 'un bloc caché',
  waitingFor: (side) => `en attente ${OF_THE_SIDE[side]}`,
  block: blockName,
  blockType,
  force: (position, force) => (force === NONE ? theForce : forceName)(position, force),
  refusal: refusalText,
  noEffect: noEffectText,
  result: describeResult,
  carryOver,
};
