import { createRng } from '../../../src/core/rng.js';
import * as fulda from '../../../src/fulda/index.js';
import { fieldOf } from '../../../src/fulda/tactics/context.js';
import { runToDecision } from '../../../src/fulda/tactics/decisions.js';
import { NO_RULES } from '../../../src/fulda/tactics/rulebook.js';
import { newCamp } from '../../../src/fulda/tactics/state.js';
import { applyEvent } from '../../../src/fulda/tactics/turn/roll-events.js';

// Positions in the bundled scenarios. Row 17 of map A is a straight street.

export const start = (number, options = {}, seed = 1) =>
  fulda.createGame(fulda.scenarios[number - 1], options, createRng(seed));

/** These D10s, and 9s after them. Any other draw takes the first choice. */
export function rolls(...faces) {
  return { int: (bound) => (bound === 10 ? (faces.shift() ?? 9) : 0) };
}

export const forceId = (state, side, name) =>
  fulda.orderOfBattle(state).forces.find((f) => f.side === side && f.name.startsWith(name)).id;

/** The blocks of a side and force, such as `nato Morris`; `nato dummy` for the dummies. */
export function idsOf(state, label) {
  const [side, force, type] = label.split(' ');
  const wanted = force === 'dummy' ? -1 : forceId(state, side, force);
  return fulda
    .orderOfBattle(state)
    .roster.filter((b) => b.side === side && b.force === wanted && (!type || b.type === type))
    .map(({ id }) => id);
}

/** A block, such as `nato Morris leader`, or `nato Morris rifle-squad#2` for the second one. */
export function idOf(state, label) {
  const [name, nth = 1] = label.split('#');
  const id = idsOf(state, name)[nth - 1];
  if (id === undefined) throw new Error(`No block ${label}`);
  return id;
}

export const blockOf = (state, label) => state.blocks[idOf(state, label)];

/** `where` is a place, its name, `eliminated`, `escaped` or `in <carrier>`. */
export function put(state, label, where) {
  const block = typeof label === 'number' ? state.blocks[label] : blockOf(state, label);
  Object.assign(block, { place: -1, carrier: -1 });
  if (typeof where === 'number') Object.assign(block, { status: 'on-map', place: where });
  else if (where === 'eliminated') Object.assign(block, { status: where, osl: 0 });
  else if (where === 'escaped') block.status = where;
  else if (where.startsWith('in '))
    Object.assign(block, { status: 'aboard', carrier: idOf(state, where.slice(3)) });
  else put(state, block.id, fulda.placeNamed(state, where));
}

/** A mutable state with only these blocks on the map, as a side is about to choose a force. */
export function stage(
  number,
  blocks = {},
  { side = 'nato', turn = 2, carryOvers = [], revision } = {},
) {
  const state = fulda.clone(start(number, { setUp: 'ready-made', carryOvers, revision }));
  for (const block of state.blocks)
    Object.assign(block, { status: 'waiting', place: -1, carrier: -1, revealed: false });
  for (const own of fulda.sides) {
    const { objectives, control } = state.camps[own];
    state.camps[own] = { ...newCamp(), objectives, control };
  }
  Object.assign(state, { turn, counters: [], events: [], initiative: side });
  state.pending = [{ type: 'end-turn' }, { type: 'impulse', side, passes: 0, begun: false }];
  for (const [label, where] of Object.entries(blocks)) put(state, label, where);
  return state;
}

export function suffer(state, side, event) {
  applyEvent(fieldOf(NO_RULES, state, rolls(0)), side, event);
  state.events = [];
  return state;
}

/** Ends the turn, and stops at the first decision of the next one. */
export function nextTurn(state, rng = rolls(0, 0)) {
  const next = fulda.clone(state);
  next.pending = [{ type: 'end-turn' }];
  next.events = [];
  runToDecision(fieldOf(NO_RULES, next, rng));
  return next;
}

export const play = (state, ...actions) =>
  actions.reduce((now, action) => fulda.applyAction(now, action, rolls()), state);

export const offered = (state, type) => fulda.legalActions(state).filter((a) => a.type === type);

export const decision = (state) => `${fulda.toAct(state)} ${state.pending.at(-1).type}`;

export const DECLINE = { type: 'decline' };

/** Declines until that type of decision is at hand. */
export function skipTo(state, type) {
  while (state.pending.at(-1).type !== type) state = play(state, DECLINE);
  return state;
}

export function begin(state, force, rest = {}) {
  const id = forceId(state, fulda.toAct(state), force);
  return play(state, { type: 'begin-impulse', force: id, ...rest });
}

export const activate = (state, label) =>
  play(begin(state, label.split(' ')[1]), { type: 'activate', block: idOf(state, label) });

export const cellOf = (state, name) =>
  fulda.townOf(state).locations[fulda.placeNamed(state, name)].anchor;
