import type { Field } from '../../fulda/tactics/rules/field.js';
import { BARRED, stepCost, type Walker } from '../../fulda/tactics/rules/movement.js';
import type { Plan } from '../../fulda/tactics/scenario/plan-types.js';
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
}

interface Survey {
  readonly network: Network;
  /** By class: the costs before any counter, breach or exit. */
  readonly bare: Map<string, Int16Array>;
  readonly grounds: Map<string, Ground>;
}

const MOST_GROUNDS = 24;
const surveys = new WeakMap<Plan, Survey>();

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

/** A climb depends on where vehicles stand, and a cost is kept for longer than they stay. */
const lastingCost = (field: Field, walker: Walker, link: Link): number =>
  link.kind === 'climb' ? BARRED : stepCost(field, walker, link);

function bareCosts(field: Field, { network, bare }: Survey, walker: Walker): Int16Array {
  if (!bare.has(walker.class)) {
    const empty = { ...field, state: { ...field.state, counters: [], breaches: [], exits: [] } };
    bare.set(
      walker.class,
      Int16Array.from(network.links, (link) => lastingCost(empty, walker, link)),
    );
  }
  return bare.get(walker.class)!;
}

/** All that the costs rest on, besides the plan. */
function keyOf({ state, plan }: Field, walker: Walker): string {
  const knowsExits = plan.undergrounds.knownTo.includes(walker.side!);
  let key = `${walker.side} ${walker.class} ${state.breaches.join()}`;
  for (const { place, kind, faceUp } of state.counters) if (faceUp) key += ` ${place}${kind}`;
  for (const { place, real, faceUp } of state.exits)
    if (real && (faceUp || knowsExits)) key += ` ${place}`;
  return key;
}

export function groundFor(field: Field, walker: Walker): Ground {
  const { plan, state, town } = field;
  if (!surveys.has(plan))
    surveys.set(plan, { network: networkOf(town), bare: new Map(), grounds: new Map() });
  const survey = surveys.get(plan)!;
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
  const ground = { network, costs };
  grounds.set(key, ground);
  return ground;
}
