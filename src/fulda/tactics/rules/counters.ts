import { takeRandom } from '../../../core/chance.js';
import { remembered } from '../../../core/remembered.js';
import type { COUNTER_FATES } from '../events.js';
import type { CounterKind } from '../scenario/plan-types.js';
import { byPlace, type Counter, type Exit } from '../state.js';
import type { Place } from '../town/town.js';
import { blockAt, emit, type Field } from './field.js';

type Fate = (typeof COUNTER_FATES)[number];

const NO_COUNTERS: readonly Counter[] = [];

/** Every step asks for a place's counters, and they seldom change, so they are indexed. */
const indexByPlace = remembered((counters: readonly Counter[]) => {
  const index = new Map<Place, Counter[]>();
  for (const counter of counters)
    index.set(counter.place, [...(index.get(counter.place) ?? []), counter]);
  return index;
});

export const countersAt = ({ state }: Field, place: Place): readonly Counter[] =>
  indexByPlace(state.counters).get(place) ?? NO_COUNTERS;

/** Whether a place has no block and no counter. */
export const isEmpty = (field: Field, place: Place): boolean =>
  !blockAt(field, place) && countersAt(field, place).length === 0;

export const faceUpAt = (field: Field, place: Place, kind: CounterKind): Counter | undefined =>
  countersAt(field, place).find((counter) => counter.faceUp && counter.kind === kind);

const report = (field: Field, { kind, place, faceUp }: Counter, fate: Fate): void =>
  emit(field, { type: 'counter', kind: faceUp ? kind : 'unknown', place, fate });

export function addCounter(field: Field, counter: Counter): void {
  field.state.counters = [...field.state.counters, counter].sort(byPlace);
  report(field, counter, 'placed');
}

export function removeCounter(field: Field, counter: Counter, fate: Fate): void {
  field.state.counters = field.state.counters.filter((other) => other !== counter);
  report(field, counter, fate);
}

function replaceCounter({ state }: Field, counter: Counter, changes: Partial<Counter>): Counter {
  const next = { ...counter, ...changes };
  state.counters = state.counters.map((other) => (other === counter ? next : other)).sort(byPlace);
  return next;
}

export function burst(field: Field, counter: Counter, fate: Fate): void {
  report(field, replaceCounter(field, counter, { burst: true }), fate);
}

export function moveCounter(field: Field, counter: Counter, to: Place): void {
  replaceCounter(field, counter, { place: to });
  emit(field, { type: 'counter-moved', from: counter.place, to });
}

/** Turns a counter face up. One that nobody knew gets its kind only now. */
export function turnUp(field: Field, counter: Counter): Counter {
  if (counter.faceUp) return counter;
  const { state } = field;
  let { kind } = counter;
  if (kind === 'unknown') {
    const pool = [...state.pool];
    kind = takeRandom(field.rng, pool);
    state.pool = pool.sort();
  }
  const turned = replaceCounter(field, counter, { kind, faceUp: true });
  report(field, turned, 'revealed');
  return turned;
}

export function turnUpExit(field: Field, exit: Exit): void {
  field.state.exits = field.state.exits.map((other) =>
    other === exit ? { ...exit, faceUp: true } : other,
  );
  emit(field, { type: 'exit-revealed', place: exit.place, real: exit.real === true });
}
