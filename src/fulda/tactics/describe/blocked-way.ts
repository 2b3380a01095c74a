import { refusal, type Refusal } from '../../../core/errors.js';
import { openSteps } from '../activation/moves.js';
import type { Acting } from '../activation/acting.js';
import { ENEMY_THERE, NO_ENTRY, NO_MP, NO_WAY, type RefusalCode } from '../refusals.js';
import { isHaltedAt } from '../rules/conditions.js';
import { isOnMap, knownBlockAt, locationOf } from '../rules/field.js';
import {
  allowance,
  BARRED,
  clearCost,
  mayPass,
  stepCost,
  stepsFrom,
  walkerOf,
} from '../rules/movement.js';
import { blockedBy, refuseStep } from '../rules/obstacles.js';
import { HELD_BY_EVENT } from '../turn/activation.js';
import type { Place } from '../town/town.js';

const FRIEND_THERE = refusal('not-free', 'A block may pass through a friend, but not stop there');

/** A place on a way, with all that it took to get there. A step that is impossible counts `BARRED`. */
interface Leg {
  readonly place: Place;
  readonly cost: number;
  readonly before: Leg | null;
}

/** The way to a place with the fewest impossible steps, and then the fewest MP. It is empty if there is none. */
function bestWay(acting: Acting, to: Place): Leg[] {
  const { field, block } = acting;
  const walker = walkerOf(field, block);
  const byCost: Leg[][] = [];
  const least = new Map<Place, number>();
  function reach(place: Place, cost: number, before: Leg | null): void {
    if (cost >= (least.get(place) ?? Infinity)) return;
    least.set(place, cost);
    (byCost[cost] ??= []).push({ place, cost, before });
  }
  if (isOnMap(block)) reach(block.place, 0, null);
  else for (const { place, cost } of openSteps(acting)) reach(place, cost, null);
  for (const legs of byCost) {
    for (const leg of legs ?? []) {
      if (leg.cost > least.get(leg.place)!) continue;
      if (leg.place === to) return legsTo(leg).filter(({ cost }) => cost > 0);
      for (const link of field.town.links[leg.place]!) {
        const cost = mayPass(field, block, link.to) ? stepCost(field, walker, link) : BARRED;
        reach(link.to, leg.cost + cost, leg);
      }
    }
  }
  return [];
}

function legsTo(last: Leg): Leg[] {
  const legs: Leg[] = [];
  for (let leg: Leg | null = last; leg; leg = leg.before) legs.push(leg);
  return legs.reverse();
}

const stepTo = ({ cost, before }: Leg): number => cost - (before?.cost ?? 0);

/** Names the first step that costs more than clear ground, unless the way is too long in any case. */
function refuseTooDear(
  { field, block }: Acting,
  legs: readonly Leg[],
  left: number,
): Refusal<RefusalCode> {
  const walker = walkerOf(field, block);
  const plain = clearCost(field, walker);
  const length = legs.reduce((sum, leg) => sum + Math.min(stepTo(leg), plain), 0);
  const dear = length <= left ? legs.find((leg) => stepTo(leg) > plain) : undefined;
  return dear?.before ? refuseStep(field, walker, dear.before.place, dear.place, NO_MP) : NO_MP;
}

function refuseBarred({ field, block }: Acting, from: Place, to: Place): Refusal<RefusalCode> {
  const walker = walkerOf(field, block);
  if (!stepsFrom(field, walker, from).some(({ place }) => place === to))
    return refuseStep(field, walker, from, to);
  if (isHaltedAt(field, block.side, to)) return HELD_BY_EVENT;
  return knownBlockAt(field, to, block.side)
    ? blockedBy(field, ENEMY_THERE, to, 'block')
    : blockedBy(field, NO_WAY, to, locationOf(field, to).kind);
}

/** Why a block that is free to move cannot end on a place, and the way on which it is stopped. */
export function blockedWay(
  acting: Acting,
  to: Place,
): { path: Place[]; refusal: Refusal<RefusalCode> } {
  const { field, block, activation } = acting;
  const walker = walkerOf(field, block);
  // For a neighbour, what stands between the two says more than the length of a way round.
  const isNeighbour =
    isOnMap(block) && field.town.links[block.place]!.some((link) => link.to === to);
  if (isNeighbour && !stepsFrom(field, walker, block.place).some(({ place }) => place === to))
    return { path: [to], refusal: refuseBarred(acting, block.place, to) };
  const legs = bestWay(acting, to);
  if (legs.length === 0) return { path: [to], refusal: isOnMap(block) ? NO_WAY : NO_ENTRY };
  const path = legs.map(({ place }) => place);
  const barred = legs.find((leg) => stepTo(leg) >= BARRED);
  if (barred) return { path, refusal: refuseBarred(acting, barred.before!.place, barred.place) };
  const left = activation.stopped
    ? 0
    : allowance(field, block, activation.acted) - activation.spent;
  if (legs.at(-1)!.cost <= left)
    return { path, refusal: blockedBy(field, FRIEND_THERE, to, 'block') };
  return { path, refusal: refuseTooDear(acting, legs, left) };
}
