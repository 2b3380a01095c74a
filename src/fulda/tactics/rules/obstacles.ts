import type { Obstacle, Refusal } from '../../../core/errors.js';
import { NO_WAY, NOT_SEEN, type RefusalCode } from '../refusals.js';
import type { CounterKind } from '../scenario/plan-types.js';
import type { Block } from '../state.js';
import { blockerBetween } from '../town/sight-obstacle.js';
import type { Link, LinkKind, LocationKind, Place } from '../town/town.js';
import { countersAt, faceUpAt } from './counters.js';
import { locationOf, type Field } from './field.js';
import { BARRED, counterCost, groundCost, kindOf, type Walker } from './movement.js';
import { isWithinSight, lineOfSight, obstaclesOf } from './vision.js';

/**
 * The `terrain` of a refusal's `obstacle`: a kind of place, of link or of counter, or else a block
 * on the place, a revealed vehicle on the line, smoke, or the dark.
 */
export type ObstacleKind =
  LocationKind | Exclude<LinkKind, 'open'> | CounterKind | 'block' | 'vehicle' | 'smoke' | 'dark';

export function blockedBy<Code extends string>(
  field: Field,
  why: Refusal<Code>,
  place: Place,
  terrain: ObstacleKind,
): Refusal<Code> {
  const obstacle: Obstacle = { hex: place, name: locationOf(field, place).name, terrain };
  return Object.freeze({ ...why, obstacle: Object.freeze(obstacle) });
}

/** What makes a step over a link impossible, or else what makes it cost what it does. */
export function hindranceOf(field: Field, walker: Walker, link: Link): ObstacleKind {
  const kind = kindOf(field, link);
  const ground = locationOf(field, link.to).kind;
  if (kind === 'wall') return kind;
  if (groundCost(field, walker, link.to) >= BARRED) return ground;
  const dearest = countersAt(field, link.to)
    .map((counter) => ({ ...counter, cost: counterCost(field, walker, counter) }))
    .sort((a, b) => b.cost - a.cost)[0];
  if (dearest && dearest.kind !== 'unknown' && dearest.cost >= (kind === 'open' ? 1 : BARRED))
    return dearest.kind;
  return kind === 'open' ? ground : kind;
}

/** The refusal of a step, with what hinders it if the two places are neighbours at all. */
export function refuseStep(
  field: Field,
  walker: Walker,
  from: Place,
  to: Place,
  why: Refusal<RefusalCode> = NO_WAY,
): Refusal<RefusalCode> {
  const links = field.town.links[from]!.filter((link) => link.to === to);
  // A wall is not what stops a block that has a door beside it.
  const link = links.find((other) => kindOf(field, other) !== 'wall') ?? links[0];
  const hindrance = link && hindranceOf(field, walker, link);
  // Where the MP simply run out, nothing is in the way.
  if (!hindrance || (why.code === 'no-mp' && hindrance === 'clear')) return why;
  return blockedBy(field, why, to, hindrance);
}

/** The refusal of a block that does not see a place, with what is in the way. */
export function refuseSight(field: Field, block: Block, to: Place): Refusal<RefusalCode> {
  const obstacles = obstaclesOf(field);
  if (lineOfSight(field, block.place, to, obstacles))
    return isWithinSight(field, block.place, to, false)
      ? NOT_SEEN
      : blockedBy(field, NOT_SEEN, to, 'dark');
  const { place, what } = blockerBetween(field.context.sight, obstacles, block.place, to);
  if (what !== 'added') return blockedBy(field, NOT_SEEN, place, what);
  const thing = faceUpAt(field, place, 'wreck') ? 'wreck' : 'vehicle';
  return blockedBy(field, NOT_SEEN, place, obstacles.hasSmoke(place) ? 'smoke' : thing);
}
