import { refusal } from '../../../core/errors.js';
import { enemyOf, type Side } from '../../side.js';
import type { Action } from '../actions.js';
import type { Pending, PendingOf } from '../pending.js';
import { addCounter, countersAt, moveCounter } from '../rules/counters.js';
import {
  blockAt,
  DECLINE,
  hasSeat,
  isDummy,
  isFoot,
  isOnMap,
  isOutdoors,
  locationOf,
  schedule,
  tell,
  type Field,
  type Handler,
} from '../rules/field.js';
import { BARRED, CIVILIAN, entryCost, walkerOf } from '../rules/movement.js';
import { byPlace, type Block, type Counter } from '../state.js';
import { ep, placesWithin } from '../town/measure.js';
import { NO_PLACE, type Place } from '../town/town.js';

/** The booklet's order of setting up. */
export function setUpDecisions({ plan }: Field): { counters: Pending[]; rest: Pending[] } {
  const { counters, undergrounds, defender, openingSupport } = plan;
  const shift: Pending[] =
    counters.shift > 0 ? [{ type: 'shift-counters', side: 'nato', shifted: [] }] : [];
  return {
    counters: [
      { type: 'place-blanks', side: 'nato', left: undergrounds.blank },
      { type: 'place-counters', side: counters.placers[0] ?? defender, left: counters.pool.length },
    ],
    rest: [
      { type: 'add-barricades', side: 'nato', left: counters.extraBarricades },
      ...(counters.shiftsFirst ? shift : []),
      ...(openingSupport ? [{ type: 'request-support', side: openingSupport } as const] : []),
      { type: 'deploy', side: defender },
      { type: 'deploy', side: enemyOf(defender) },
      ...(counters.shiftsFirst ? [] : shift),
    ],
  };
}

export const exitSites = ({ plan, town }: Field): Place[] =>
  plan.undergrounds.sites.map((site) => town.accesses[site]!.surface);

const unusedSites = (field: Field): Place[] =>
  exitSites(field).filter((place) => !field.state.exits.some((exit) => exit.place === place));

export const placeBlanksHandler: Handler<PendingOf<'place-blanks'>> = {
  waits: (field, { left }) => left > 0 && unusedSites(field).length > 0,
  options: (field, _, out) =>
    void out.push(...unusedSites(field).map((place) => ({ type: 'place-blank', place }) as const)),
  perform(field, pending, action) {
    if (action.type !== 'place-blank') return;
    field.state.exits = [
      ...field.state.exits,
      { place: action.place, real: false, faceUp: false },
    ].sort(byPlace);
    schedule(field, { ...pending, left: pending.left - 1 });
  },
};

/** A counter that is, or may prove to be, a vehicle needs an outdoor hex. */
function takesCounter(field: Field, place: Place, outdoorsOnly: boolean): boolean {
  const fits = isOutdoors(field, place)
    ? entryCost(field, CIVILIAN, place) < BARRED
    : !outdoorsOnly && locationOf(field, place).kind === 'zone';
  return fits && !blockAt(field, place) && countersAt(field, place).length === 0;
}

/** Marks the places that are nearer than `gap` to one of some others. */
function markNear(
  field: Field,
  others: readonly { place: Place }[],
  gap: number,
  near: Uint8Array,
): void {
  if (gap === 0) return;
  for (const { place } of others) {
    for (const close of placesWithin(field.town, locationOf(field, place).anchor, gap - 1)) {
      if (ep(field.town, place, close) < gap) near[close] = 1;
    }
  }
}

function addCounterPlaces(field: Field, out: Action[], enough = Infinity): void {
  const { state, plan, town } = field;
  const { area, spacing, exitGap, faceUp } = plan.counters;
  const tooNear = new Uint8Array(town.locations.length);
  markNear(field, state.counters, spacing, tooNear);
  markNear(field, state.exits, exitGap, tooNear);
  const kinds = faceUp ? [...new Set(state.pool)] : [undefined];
  const mayBeWreck = state.pool.includes('wreck');
  for (let i = 0; i < area.length && out.length < enough; i++) {
    const place = area[i]!;
    if (tooNear[place]) continue;
    for (const kind of kinds) {
      if (!takesCounter(field, place, kind ? kind === 'wreck' : mayBeWreck)) continue;
      out.push(kind ? { type: 'place-counter', place, kind } : { type: 'place-counter', place });
    }
  }
}

const BAD_PLACE = refusal(
  'bad-place',
  "The counter needs a free place in the scenario's area, at the printed distance from the others",
);

export const placeCountersHandler: Handler<PendingOf<'place-counters'>> = {
  waits(field, { left }) {
    const out: Action[] = [];
    if (left > 0) addCounterPlaces(field, out, 1);
    return out.length > 0;
  },
  options: (field, _, out) => addCounterPlaces(field, out),
  perform(field, { side, left }, action) {
    if (action.type !== 'place-counter') return;
    const { state, plan } = field;
    const { place, kind } = action;
    if (kind) state.pool = state.pool.toSpliced(state.pool.indexOf(kind), 1);
    addCounter(field, { place, kind: kind ?? 'unknown', faceUp: kind !== undefined, burst: false });
    const { placers } = plan.counters;
    schedule(field, {
      type: 'place-counters',
      side: placers[(placers.indexOf(side) + 1) % placers.length] ?? side,
      left: left - 1,
    });
  },
  refuse: (_field, _pending, action) => (action.type === 'place-counter' ? BAD_PLACE : null),
};

export const addBarricadesHandler: Handler<PendingOf<'add-barricades'>> = {
  waits: (_, { left }) => left > 0,
  options(field, _, out) {
    for (const place of field.plan.counters.area) {
      if (takesCounter(field, place, false))
        out.push({ type: 'place-counter', place, kind: 'barricade' });
    }
    out.push(DECLINE);
  },
  perform(field, pending, action) {
    if (action.type !== 'place-counter') return;
    addCounter(field, { place: action.place, kind: 'barricade', faceUp: false, burst: false });
    schedule(field, { ...pending, left: pending.left - 1 });
  },
  refuse: (_field, _pending, action) => (action.type === 'place-counter' ? BAD_PLACE : null),
};

/** The barricades that NATO adds, the only face-down ones that it knows, are printed as lying in the area. */
export const mayShiftTo = ({ plan }: Field, { kind, faceUp }: Counter, to: Place): boolean =>
  faceUp || kind !== 'barricade' || plan.counters.area.includes(to);

export const shiftCountersHandler: Handler<PendingOf<'shift-counters'>> = {
  waits: ({ state }, { shifted }) => state.counters.length > shifted.length,
  options(field, { shifted }, out) {
    const { state, plan, town } = field;
    for (const counter of state.counters) {
      const { place } = counter;
      if (shifted.includes(place)) continue;
      for (const to of placesWithin(town, locationOf(field, place).anchor, plan.counters.shift)) {
        if (
          takesCounter(field, to, state.pool.includes('wreck')) &&
          field.context.rulings.mayShiftTo(field, counter, to)
        )
          out.push({ type: 'shift-counter', place, to });
      }
    }
    out.push(DECLINE);
  },
  perform(field, pending, action) {
    if (action.type !== 'shift-counter') return;
    moveCounter(field, countersAt(field, action.place)[0]!, action.to);
    schedule(field, { ...pending, shifted: [...pending.shifted, action.to] });
  },
  refuse: (_field, _pending, action) =>
    action.type === 'shift-counter'
      ? refusal('bad-shift', 'Each counter may be moved once, a short way, to a free place')
      : null,
};

export const setUpAreaOf = (field: Field, block: Block): readonly Place[] =>
  isDummy(field, block)
    ? field.plan.dummyArea[block.side]
    : (field.plan.forces[block.force]?.setUp ?? []);

/** Adds the places and the seats open to the first block that is still to be set up, and has any. */
function addDeployments(field: Field, side: Side, out: Action[]): void {
  const { blocks } = field.state;
  for (const block of blocks) {
    if (block.side !== side || block.status !== 'waiting') continue;
    const area = setUpAreaOf(field, block);
    const walker = walkerOf(field, block);
    for (const place of area) {
      const free = !blockAt(field, place) && countersAt(field, place).length === 0;
      if (free && entryCost(field, walker, place) < BARRED)
        out.push({ type: 'deploy', block: block.id, place });
    }
    if (area.length > 0 && isFoot(field, block) && !isDummy(field, block)) {
      const carriers = blocks.filter(
        (other) => other.force === block.force && isOnMap(other) && hasSeat(field, other),
      );
      for (const carrier of carriers)
        out.push({ type: 'embark', block: block.id, carrier: carrier.id });
    }
    if (out.length > 0) return;
  }
}

// The enemy sees none of it until it is done: the order of placing would give the blocks away.
export const deployHandler: Handler<PendingOf<'deploy'>> = {
  waits(field, { side }) {
    const out: Action[] = [];
    addDeployments(field, side, out);
    return out.length > 0;
  },
  options: (field, { side }, out) => addDeployments(field, side, out),
  perform(field, pending, action) {
    if (action.type !== 'deploy' && action.type !== 'embark') return;
    const { side } = pending;
    const block = field.state.blocks[action.block]!;
    const aboard = action.type === 'embark';
    Object.assign(
      block,
      aboard
        ? { status: 'aboard', carrier: action.carrier }
        : { status: 'on-map', place: action.place },
    );
    tell(field, side, {
      type: 'moved',
      side,
      block: block.id,
      from: NO_PLACE,
      to: block.place,
      how: aboard ? 'mount' : 'enter',
    });
    schedule(field, pending);
  },
  refuse: (_field, _pending, action) =>
    action.type === 'deploy'
      ? refusal('bad-place', "Blocks are set up in order, each on a free place of its force's area")
      : null,
};
