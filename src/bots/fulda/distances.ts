import type { Field } from '../../fulda/tactics/rules/field.js';
import { BARRED, entryCost, stepCost, type Walker } from '../../fulda/tactics/rules/movement.js';
import type { Place, Town } from '../../fulda/tactics/town/town.js';

/** For each place, the MP from there to the nearest goal. */
export type Distances = Int16Array;

export const FAR = 9999;

/** A vehicle gets as near to a building as it can: each MP left to walk counts as this many. */
const WALKING_WEIGHT = 4;

const MOST_CACHED = 200;
const cached = new WeakMap<Town, Map<string, Distances>>();

function spread(field: Field, walker: Walker, distances: Distances): Distances {
  const queue = [...distances.keys()].filter((place) => distances[place]! < FAR);
  for (const place of queue) {
    for (const { id, kind, to } of field.town.links[place]!) {
      // A climb depends on where vehicles stand, and the answer is kept for longer than they stay.
      const cost =
        kind === 'climb' ? BARRED : stepCost(field, walker, { id, kind, from: to, to: place });
      const total = distances[place]! + cost;
      if (cost >= BARRED || total >= distances[to]! || entryCost(field, walker, to) >= BARRED)
        continue;
      distances[to] = total;
      queue.push(to);
    }
  }
  return distances;
}

/** The way to some places, round the obstacles that are known but through any block. */
export function distancesTo(field: Field, walker: Walker, goals: readonly Place[]): Distances {
  const { state, town } = field;
  const barriers = state.counters.filter(
    ({ kind, faceUp }) =>
      faceUp && (kind === 'barricade' || kind === 'wreck' || kind === 'population'),
  );
  const exits = state.exits.filter(
    ({ real, faceUp }) =>
      real && (faceUp || field.plan.undergrounds.knownTo.includes(walker.side!)),
  );
  const key = JSON.stringify([walker, goals, state.breaches, barriers, exits]);
  if (!cached.has(town) || cached.get(town)!.size >= MOST_CACHED) cached.set(town, new Map());
  const known = cached.get(town)!.get(key);
  if (known) return known;

  const distances = new Int16Array(town.locations.length).fill(FAR);
  if (walker.class === 'foot') {
    for (const goal of goals) distances[goal] = 0;
  } else {
    distancesTo(field, { ...walker, class: 'foot' }, goals).forEach((walk, place) => {
      if (walk < 8 && entryCost(field, walker, place) < BARRED)
        distances[place] = walk * WALKING_WEIGHT;
    });
  }
  cached.get(town)!.set(key, spread(field, walker, distances));
  return distances;
}
