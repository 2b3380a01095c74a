import type { Field } from '../../fulda/tactics/rules/field.js';
import { BARRED, entryCost, type Walker } from '../../fulda/tactics/rules/movement.js';
import type { Place } from '../../fulda/tactics/town/town.js';
import { groundFor, type Ground } from './ground.js';

/** For each place, the MP from there to the nearest goal. */
export type Distances = Int16Array;

export const FAR = 9999;

/** A vehicle gets as near to a building as it can: each MP left to walk counts as this many. */
const WALKING_WEIGHT = 4;
const LONGEST_WALK = 7;

const MOST_CACHED = 40;

/** Carries the distances of the places in the queue outwards, up to a limit. */
function spread(ground: Ground, distances: Distances, queue: Place[], limit: number): Distances {
  const { costs } = ground;
  const { starts, ends, twins } = ground.network;
  for (let next = 0; next < queue.length; next++) {
    const place = queue[next]!;
    for (let link = starts[place]!; link < starts[place + 1]!; link++) {
      const cost = costs[twins[link]!]!;
      const total = distances[place]! + cost;
      const from = ends[link]!;
      if (cost >= BARRED || total >= distances[from]! || total > limit) continue;
      distances[from] = total;
      queue.push(from);
    }
  }
  return distances;
}

function walk(ground: Ground, goals: readonly Place[], limit: number): [Distances, Place[]] {
  const distances = new Int16Array(ground.network.starts.length - 1).fill(FAR);
  for (const goal of goals) distances[goal] = 0;
  const reached = [...goals];
  return [spread(ground, distances, reached, limit), reached];
}

function drive(field: Field, walker: Walker, ground: Ground, goals: readonly Place[]): Distances {
  const [walks, near] = walk(groundFor(field, { ...walker, class: 'foot' }), goals, LONGEST_WALK);
  const stops = near.filter((place) => entryCost(field, walker, place) < BARRED);
  const distances = new Int16Array(walks.length).fill(FAR);
  for (const place of stops) distances[place] = walks[place]! * WALKING_WEIGHT;
  return spread(ground, distances, stops, FAR);
}

/** The way to some places, round the obstacles that are known but through any block. */
export function distancesTo(field: Field, walker: Walker, goals: readonly Place[]): Distances {
  const ground = groundFor(field, walker);
  const known = ground.distances;
  if (known.size >= MOST_CACHED) known.clear();
  const key = goals.join();
  if (!known.has(key)) {
    known.set(
      key,
      walker.class === 'foot' ? walk(ground, goals, FAR)[0] : drive(field, walker, ground, goals),
    );
  }
  return known.get(key)!;
}
