import { remembered } from '../../core/remembered.js';
import type { Context, Field } from '../../fulda/tactics/rules/field.js';
import { BARRED, stepCost, type Walker } from '../../fulda/tactics/rules/movement.js';
import type { Link, Place, Town } from '../../fulda/tactics/town/town.js';

/** A town's links as flat arrays: those from a place run from `starts[place]` to the next start. */
export interface Network {
  readonly links: readonly Link[];
  readonly starts: Int32Array;
  readonly ends: Int32Array;
  /** The same link, the other way. */
  readonly twins: Int32Array;
}

/** What each link costs one kind of walker, with the obstacles that are known and no blocks. */
export interface Ground {
  readonly network: Network;
  readonly costs: Int16Array;
  /** The distances that have been worked out on it, by their goals. */
  readonly distances: Map<string, Int16Array>;
}

interface Survey {
  readonly network: Network;
  /** By side and class: the costs before any counter, breach or exit. */
  readonly bare: Map<string, Int16Array>;
  readonly grounds: Map<string, Ground>;
}

const MOST_GROUNDS = 24;

function networkOf(town: Town): Network {
  const links = town.links.flat();
  const starts = new Int32Array(town.links.length + 1);
  town.links.forEach(({ length }, place) => (starts[place + 1] = starts[place]! + length));
  return {
    links,
    starts,
    ends: Int32Array.from(links, ({ to }) => to),
    twins: Int32Array.from(
      links,
      ({ id, to }) => starts[to]! + town.links[to]!.findIndex((back) => back.id === id),
    ),
  };
}

const surveyOf = remembered(({ plan }: Context): Survey => ({
  network: networkOf(plan.town),
  bare: new Map(),
  grounds: new Map(),
}));

/** Climbs are left out: they depend on where vehicles stand, which the cached costs do not follow. */
const lastingCost = (field: Field, walker: Walker, link: Link): number =>
  link.kind === 'climb' ? BARRED : stepCost(field, walker, link);

function bareCosts(field: Field, { network, bare }: Survey, walker: Walker): Int16Array {
  const key = `${walker.side} ${walker.class}`;
  if (!bare.has(key)) {
    const empty = { ...field, state: { ...field.state, counters: [], breaches: [], exits: [] } };
    bare.set(
      key,
      Int16Array.from(network.links, (link) => lastingCost(empty, walker, link)),
    );
  }
  return bare.get(key)!;
}

/** All that the costs rest on, besides the context. */
function keyOf({ state, plan }: Field, walker: Walker): string {
  const knowsExits = plan.undergrounds.knownTo.includes(walker.side!);
  let key = `${walker.side} ${walker.class} ${state.breaches.join()}`;
  for (const { place, kind, faceUp } of state.counters) if (faceUp) key += ` ${place}${kind}`;
  for (const { place, real, faceUp } of state.exits)
    if (real && (faceUp || knowsExits)) key += ` ${place}`;
  return key;
}

export function groundFor(field: Field, walker: Walker): Ground {
  const { state } = field;
  const survey = surveyOf(field.context);
  const { network, grounds } = survey;
  const key = keyOf(field, walker);
  const known = grounds.get(key);
  if (known) return known;

  const costs = bareCosts(field, survey, walker).slice();
  const changed: Place[] = [...state.counters, ...state.exits].map(({ place }) => place);
  for (const id of state.breaches) changed.push(network.links.find((link) => link.id === id)!.to);
  for (const place of changed) {
    for (let out = network.starts[place]!; out < network.starts[place + 1]!; out++) {
      for (const index of [out, network.twins[out]!])
        costs[index] = lastingCost(field, walker, network.links[index]!);
    }
  }
  if (grounds.size >= MOST_GROUNDS) grounds.clear();
  const ground: Ground = { network, costs, distances: new Map() };
  grounds.set(key, ground);
  return ground;
}
