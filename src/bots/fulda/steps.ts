import type { Acting } from '../../fulda/tactics/activation/acting.js';
import { openSteps } from '../../fulda/tactics/activation/moves.js';
import { blockAt, isOnMap, knownBlockAt } from '../../fulda/tactics/rules/field.js';
import { allowance, mayPass, walkerOf } from '../../fulda/tactics/rules/movement.js';
import type { Place } from '../../fulda/tactics/town/town.js';
import type { Course } from './course.js';
import { groundFor } from './ground.js';
import { BEST_SHELTER, shelterFor } from './shelter.js';

/** These are all in MP. */
const MINED = 5;
const READY_TO_STRIKE = 1.5;
const INERTIA = 0.1;

interface Trail {
  readonly place: Place;
  readonly first: Place;
  readonly cost: number;
  readonly mined: boolean;
}

/** The first step towards the best place that the block can reach, if that is better than its own. */
export function nextStep(acting: Acting, { way, hunts }: Course): Place | undefined {
  const { field, block, activation } = acting;
  const shelter = shelterFor(field, block);
  const left = allowance(field, block, activation.acted) - activation.spent;
  const actsWithin = activation.acted ? -1 : allowance(field, block, true) - activation.spent;
  const strikeBonus = (place: Place, cost: number): number =>
    hunts && cost <= actsWithin && way(place) <= 2 ? READY_TO_STRIKE : 0;
  const stranded = !isOnMap(block) || blockAt(field, block.place, block) !== null;
  let bestWorth = stranded
    ? -Infinity
    : shelter(block.place) - way(block.place) + strikeBonus(block.place, 0) + INERTIA;
  let bestStep: Place | undefined;

  const mines: Place[] = [];
  for (const { place, kind, faceUp } of field.state.counters)
    if (faceUp && kind === 'ied') mines.push(place);
  const { network, costs } = groundFor(field, walkerOf(field, block));
  const trails: Trail[] = openSteps(acting).map(({ place, cost }) => ({
    place,
    first: place,
    cost,
    mined: mines.includes(place),
  }));
  const cheapest = new Map(trails.map(({ place, cost }) => [place, cost]));
  const mostBonus = BEST_SHELTER + (hunts ? READY_TO_STRIKE : 0);
  for (const { place, first, cost, mined } of trails) {
    // An MP brings the goal one nearer at best, so most trails cannot beat the best place so far.
    if (mostBonus - Math.max(0, way(place) - Math.max(0, left - cost)) <= bestWorth) continue;
    if (cost > cheapest.get(place)! || !mayPass(field, block, place)) continue;
    const progress = strikeBonus(place, cost) - way(place) - cost / 100 - (mined ? MINED : 0);
    if (progress + BEST_SHELTER > bestWorth && !knownBlockAt(field, place, block.side)) {
      const worth = progress + shelter(place);
      if (worth > bestWorth) [bestWorth, bestStep] = [worth, first];
    }
    for (let link = network.starts[place]!; link < network.starts[place + 1]!; link++) {
      const to = network.ends[link]!;
      const total = cost + costs[link]!;
      if (total > left || total >= (cheapest.get(to) ?? Infinity)) continue;
      cheapest.set(to, total);
      trails.push({ place: to, first, cost: total, mined: mined || mines.includes(to) });
    }
  }
  return bestStep;
}
