import { describeResult, ENGLISH_VERDICT } from '../../../fulda/campaign/verdict-phrases.js';
import { carryOver, REWORDED } from '../../campaign/en/booklet.js';
import { findIn } from '../../words/look-up.js';
import type { Phrases } from '../phrases.js';
import { ACTIONS } from './actions.js';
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
import { PROMPTS } from './prompts.js';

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
  battleOver: 'the battle is over',
  hiddenBlock: 'a hidden block',
  waitingFor: (side) => `waiting for ${SIDE_NAMES[side]}`,
  block: blockName,
  blockType: ({ values }) => values.name,
  force: forceName,
  refusal: ({ code, reason }) => findIn(REWORDED, code) ?? reason,
  result: describeResult,
  carryOver,
};
