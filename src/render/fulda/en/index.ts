import { describeResult, ENGLISH_VERDICT } from '../../../fulda/campaign/verdict-phrases.js';
import { carryOver } from '../../campaign/en/booklet.js';
import type { Phrases } from '../phrases.js';
import { ACTIONS } from './actions.js';
import { DESCRIBERS } from './describe/index.js';
import { EVENTS } from './events.js';
import {
  blockName,
  BOOKLET_EVENTS,
  CARDS,
  forceName,
  MODIFIERS,
  SIDE_ADJECTIVES,
  SIDE_NAMES,
  TERRAIN,
} from './names.js';
import { noEffectText } from './obstacles.js';
import { PROMPTS } from './prompts.js';
import { refusalText } from './refusals.js';

export const ENGLISH: Phrases = {
  sides: SIDE_ADJECTIVES,
  cards: CARDS,
  terrain: TERRAIN,
  modifiers: MODIFIERS,
  assumed: 'assumed',
  assumptions: {
    'in-command': 'the enemy block is assumed to be in command',
    answers: 'the enemy block is assumed to be able to answer',
    'after-moving': 'the enemy block is assumed to fire after moving',
    assaults: 'the enemy block is assumed to be able to assault',
  },
  bookletEvents: BOOKLET_EVENTS,
  actions: ACTIONS,
  events: EVENTS,
  prompts: PROMPTS,
  verdict: ENGLISH_VERDICT,
  describers: DESCRIBERS,
  battleOver: 'the battle is over',
  hiddenBlock: 'a hidden block',
  waitingFor: (side) => `waiting for ${SIDE_NAMES[side]}`,
  block: blockName,
  blockType: ({ values }) => values.name,
  force: forceName,
  refusal: refusalText,
  noEffect: noEffectText,
  result: describeResult,
  carryOver,
};
