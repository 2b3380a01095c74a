import type { CarryOver } from '../../../fulda/campaign/carry-over.js';
import type { RefusalCode } from '../../../fulda/campaign/refusals.js';
import type { Side } from '../../../fulda/side.js';
import type { Phrases, Table } from '../../fulda/phrases.js';
import { COMMON_REFUSALS } from '../../words/common-refusals.js';

// The booklet's words, which a table shares with the game on the map. They need no map.

export const SIDE_ADJECTIVES: Table<Side> = { nato: 'NATO', pact: 'Pact' };

export const BOOKLET_EVENTS: Phrases['bookletEvents'] = {
  'on-plan': ['all goes to plan', 'no effect'],
  'tank-killers': ['tank killers', 'its vehicles are slowed'],
  spetsnaz: ['Spetsnaz', 'nothing moves near its command post or its commander'],
  'chemical-alert': ['chemical alert', 'its blocks are slowed, and cannot act'],
  'casualty-evacuation': ['casualty evacuation', 'no support action'],
  'radio-jammed': ['radio jammed', 'no bonus from its commander or leaders'],
  briefing: ['briefing', 'no bonus from its commander'],
  lapse: ['lapse', 'one force has fewer activations'],
  'turret-failure': ['turret failure', 'one vehicle cannot fire'],
  'hull-failure': ['hull failure', 'one vehicle cannot move'],
  'friendly-fire': ['friendly fire', 'one force cannot take the fire action'],
  incoming: ['incoming', 'one force is slowed'],
  'prisoners-shot': ['prisoners shot', 'one force has more activations'],
  'support-unavailable': ['support unavailable', 'its request is cancelled'],
  'draw-card': ['event card', 'it draws from its deck'],
};

/** The engine's reasons are the English, except these, which quote ids for a programmer. */
export const REWORDED: Partial<Table<RefusalCode>> = {
  ...COMMON_REFUSALS.en,
  'wrong-side': 'The battle waits for the other side',
  'wrong-force': 'The battle waits for the roll of another force',
  'wrong-event': "That side's card cannot bring that event",
};

export function carryOver(carried: CarryOver): string {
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
