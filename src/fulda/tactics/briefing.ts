import { takeRandom } from '../../core/chance.js';
import type { Rng } from '../../core/rng.js';
import type { CarryOver } from '../campaign/carry-over.js';
import type { Side } from '../side.js';
import type { Field } from './rules/field.js';
import type { Plan, RosterEntry } from './scenario/plan-types.js';
import { byPlace, NONE, type Block, type Exit } from './state.js';
import { NO_PLACE } from './town/town.js';
import { exitSites } from './turn/set-up.js';

/** So many of the items, at random, in their own order. */
export function drawSome<T>(rng: Rng, items: readonly T[], count: number): T[] {
  if (count >= items.length) return [...items];
  const left = [...items];
  const drawn = Array.from({ length: count }, () => takeRandom(rng, left));
  return items.filter((item) => drawn.includes(item));
}

export const isCarried = (
  plan: Plan,
  carryOvers: readonly CarryOver[],
  force: number,
  effect: CarryOver['effect'],
): boolean =>
  carryOvers.some(
    (carried) => carried.effect === effect && carried.force === plan.forces[force]?.name,
  );

/** A block as it is before the battle. */
export function newBlock(
  plan: Plan,
  carryOvers: readonly CarryOver[],
  { id, side, force, quality }: RosterEntry,
): Block {
  const { maxOsl, operationalOsl } = plan.values;
  return {
    id,
    side,
    quality: isCarried(plan, carryOvers, force, 'elite') ? 'elite' : quality,
    force,
    status: 'waiting',
    place: NO_PLACE,
    carrier: NONE,
    osl: isCarried(plan, carryOvers, force, 'operational') ? operationalOsl : maxOsl,
    revealed: false,
    completed: false,
    reacted: false,
    moved: false,
    fired: false,
    restored: false,
  };
}

/** The buildings that a side's briefing names. They are drawn, since our data is no secret. */
export function drawObjectives({ plan, rng }: Field, side: Side): string[] {
  const secret = plan.secretObjectives;
  return secret?.side === side ? drawSome(rng, secret.candidates, secret.count) : [];
}

/** The lettered exits, drawn likewise. */
export function drawExits(field: Field): Exit[] {
  const { real, knownTo } = field.plan.undergrounds;
  const places = drawSome(field.rng, exitSites(field), real);
  return places.map((place) => ({ place, real: true, faceUp: knownTo.length === 2 })).sort(byPlace);
}
