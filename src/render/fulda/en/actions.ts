import { placeName, type Action, type Job } from '../../../fulda/index.js';
import { NONE } from '../../../fulda/tactics/state.js';
import { cellName, wallOf } from '../names.js';
import type { ByType, Declinable, Table } from '../phrases.js';
import { blockName, cardName, COUNTER_NAMES, forceName, SUPPORT_NAMES } from './names.js';

const JOBS: Table<Job> = {
  fortify: 'fortify',
  barricade: 'build a barricade at',
  'clear-barricade': 'clear the barricade at',
  'clear-fortification': 'clear the fortification at',
  'clear-ied': 'clear the IED at',
};

const DECLINES: Table<Declinable> = {
  'add-barricades': 'add no more barricades',
  'shift-counters': 'shift no more counters',
  'request-support': 'request no more support',
  reorganise: 'transfer no more blocks',
  'counter-attack': 'do not counter-attack yet',
  impulse: 'breach no wall',
  opportunity: 'hold fire',
  withdrawal: 'stand and fight',
  advance: 'do not advance',
};

export const ACTIONS: ByType<Action> = {
  'place-blank': ({ place }, at) => `place a blank exit at ${placeName(at, place)}`,
  'place-counter': ({ kind, place }, at) =>
    `place the ${COUNTER_NAMES[kind ?? 'unknown']} at ${placeName(at, place)}`,
  'shift-counter': ({ place, to }, at) =>
    `shift the counter at ${placeName(at, place)} to ${placeName(at, to)}`,
  deploy: ({ block, place }, at) => `set up ${blockName(at, block)} at ${placeName(at, place)}`,
  embark: ({ block, carrier }, at) =>
    `set up ${blockName(at, block)} aboard ${blockName(at, carrier)}`,
  'call-support': ({ kind, block }, at) =>
    `request ${SUPPORT_NAMES[kind]}${block === NONE ? '' : ` with ${blockName(at, block)}`}`,
  'aim-support': ({ cell }, at) => `aim at ${cellName(at, cell)}`,
  'cancel-support': () => 'cancel the request',
  transfer: ({ block, force }, at) => `transfer ${blockName(at, block)} to ${forceName(at, force)}`,
  'counter-attack': () => 'launch the counter-attack',
  'go-first': () => 'take the first impulse',
  'go-second': () => 'leave the first impulse to the enemy',
  'begin-impulse': ({ force, withCommander }, at) =>
    `begin an impulse with ${forceName(at, force)}${withCommander ? " and the commander's bonus" : ''}`,
  pass: () => 'pass',
  'play-card'(action, at) {
    const play = `play ${cardName(action.card)}`;
    if ('block' in action) return `${play} on ${blockName(at, action.block)}`;
    return 'place' in action ? `${play} on ${placeName(at, action.place)}` : play;
  },
  activate: ({ block }, at) => `activate ${blockName(at, block)}`,
  'end-impulse': () => 'end the impulse',
  move: ({ to }, at) => `move to ${placeName(at, to)}`,
  exfiltrate: () => 'get away by the tunnels',
  fire: ({ weapon, place }, at) => `fire the ${weapon} weapon at ${placeName(at, place)}`,
  assault: ({ place }, at) => `assault ${placeName(at, place)}`,
  'aim-breach': () => 'look for a wall to breach',
  breach({ link, place, to }, at) {
    const { isOuter, number } = wallOf(at, place, link);
    const wall = isOuter ? 'outer wall' : 'wall';
    return `breach ${number ? `${wall} ${number}` : `the ${wall}`} between ${placeName(at, place)} and ${placeName(at, to)}`;
  },
  support: ({ block }, at) => `support ${blockName(at, block)}`,
  work: ({ job, place }, at) => `${JOBS[job]} ${placeName(at, place)}`,
  charge: ({ place }, at) => `set a charge against ${placeName(at, place)}`,
  mount: ({ carrier }, at) => `board ${blockName(at, carrier)}`,
  dismount: ({ to }, at) => `dismount to ${placeName(at, to)}`,
  scout: ({ place }, at) => `scout ${placeName(at, place)}`,
  scatter: ({ place, to }, at) =>
    `send the population at ${placeName(at, place)} to ${placeName(at, to)}`,
  'end-activation': () => 'end the activation',
  'opportunity-fire': ({ weapon, block }, at) =>
    `react with the ${weapon} weapon of ${blockName(at, block)}`,
  withdraw: ({ to }, at) => `withdraw to ${placeName(at, to)}`,
  'fall-back': ({ to }, at) => `fall back to ${placeName(at, to)}`,
  'bail-out': ({ to }, at) => `bail out to ${placeName(at, to)}`,
  advance: () => 'advance',
  decline: (_, { pending }) => DECLINES[pending.at(-1)?.type as Declinable] ?? 'decline',
};
