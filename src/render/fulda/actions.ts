import { placeName, type Action, type BlockId, type Place } from '../../fulda/index.js';
import type { Job } from '../../fulda/tactics/actions.js';
import { NONE } from '../../fulda/tactics/state.js';
import { capitalise, printable } from '../text.js';
import {
  blockName,
  cardName,
  cellName,
  COUNTER_NAMES,
  forceName,
  SUPPORT_NAMES,
  type Position,
} from './names.js';

const JOBS: Readonly<Record<Job, string>> = {
  fortify: 'fortify',
  barricade: 'build a barricade at',
  'clear-barricade': 'clear the barricade at',
  'clear-fortification': 'clear the fortification at',
  'clear-ied': 'clear the IED at',
};

/** What `decline` means, by the decision at hand. */
const REFUSALS: Readonly<Record<string, string>> = {
  opportunity: 'hold fire',
  withdrawal: 'stand and fight',
  advance: 'do not advance',
  reorganise: 'transfer no more blocks',
  'add-barricades': 'add no more barricades',
  'shift-counters': 'shift no more counters',
};

function phrase(position: Position, action: Action): string {
  const name = (place: Place): string => placeName(position, place);
  const who = (block: BlockId): string => blockName(position, block);

  switch (action.type) {
    case 'place-blank':
      return `place a blank exit at ${name(action.place)}`;
    case 'place-counter':
      return `place the ${COUNTER_NAMES[action.kind ?? 'unknown']} at ${name(action.place)}`;
    case 'shift-counter':
      return `shift the counter at ${name(action.place)} to ${name(action.to)}`;
    case 'deploy':
      return `set up ${who(action.block)} at ${name(action.place)}`;
    case 'embark':
      return `set up ${who(action.block)} aboard ${who(action.carrier)}`;
    case 'call-support':
      return `request ${SUPPORT_NAMES[action.kind]}${action.block === NONE ? '' : ` with ${who(action.block)}`}`;
    case 'aim-support':
      return `aim at ${cellName(position, action.cell)}`;
    case 'cancel-support':
      return 'cancel the request';
    case 'transfer':
      return `transfer ${who(action.block)} to ${forceName(position, action.force)}`;
    case 'counter-attack':
      return 'launch the counter-attack';
    case 'go-first':
      return 'take the first impulse';
    case 'go-second':
      return 'leave the first impulse to the enemy';
    case 'begin-impulse':
      return `begin an impulse with ${forceName(position, action.force)}${action.withCommander ? " and the commander's bonus" : ''}`;
    case 'pass':
      return 'pass';
    case 'play-card': {
      const play = `play ${cardName(action.card)}`;
      if ('block' in action) return `${play} on ${who(action.block)}`;
      return 'place' in action ? `${play} on ${name(action.place)}` : play;
    }
    case 'activate':
      return `activate ${who(action.block)}`;
    case 'end-impulse':
      return 'end the impulse';
    case 'move':
      return `move to ${name(action.to)}`;
    case 'exfiltrate':
      return 'get away by the tunnels';
    case 'fire':
      return `fire the ${action.weapon} weapon at ${name(action.place)}`;
    case 'assault':
      return `assault ${name(action.place)}`;
    case 'aim-breach':
      return 'look for a wall to breach';
    case 'breach':
      // Two places may have several walls between them.
      return `breach wall ${action.link}, between ${name(action.place)} and ${name(action.to)}`;
    case 'support':
      return `support ${who(action.block)}`;
    case 'work':
      return `${JOBS[action.job]} ${name(action.place)}`;
    case 'charge':
      return `set a charge against ${name(action.place)}`;
    case 'mount':
      return `board ${who(action.carrier)}`;
    case 'dismount':
      return `dismount to ${name(action.to)}`;
    case 'scout':
      return `scout ${name(action.place)}`;
    case 'scatter':
      return `send the population at ${name(action.place)} to ${name(action.to)}`;
    case 'end-activation':
      return 'end the activation';
    case 'opportunity-fire':
      return `react with the ${action.weapon} weapon of ${who(action.block)}`;
    case 'withdraw':
      return `withdraw to ${name(action.to)}`;
    case 'fall-back':
      return `fall back to ${name(action.to)}`;
    case 'bail-out':
      return `bail out to ${name(action.to)}`;
    case 'advance':
      return 'advance';
    case 'decline':
      return REFUSALS[position.pending.at(-1)?.type ?? ''] ?? 'decline';
  }
}

/** An action as an order, for a menu. `position` is the state or view in which it is legal. */
export const actionText = (position: Position, action: Action): string =>
  printable(capitalise(phrase(position, action)));
