import { describeResult, ENGLISH_VERDICT } from '../../../fulda/campaign/verdict-phrases.js';
import type { campaign } from '../../../fulda/index.js';
import { COMMON_REFUSALS } from '../../words/common-refusals.js';
import { findIn } from '../../words/look-up.js';
import type { Phrases, Table } from '../phrases.js';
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

/** The engine's reasons are the English, except these, which quote ids for a programmer. */
const REWORDED: Partial<Table<campaign.RefusalCode>> = {
  ...COMMON_REFUSALS.en,
  'wrong-side': 'The battle waits for the other side',
  'wrong-force': 'The battle waits for the roll of another force',
  'wrong-event': "That side's card cannot bring that event",
};

function carryOver(carried: campaign.CarryOver): string {
  const force = `force ${carried.force}`;
  switch (carried.effect) {
    case 'elite':
      return `${force} is elite`;
    case 'operational':
      return `${force} starts weakened, at its operational level`;
    case 'delayed':
      return `${force} is delayed until turn ${carried.fromTurn}, and then enters on a roll of ${carried.entersOn} or less`;
  }
}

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
