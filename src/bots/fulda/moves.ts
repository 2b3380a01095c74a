import type { Acting } from '../../fulda/tactics/activation/acting.js';
import { openSteps } from '../../fulda/tactics/activation/moves.js';
import { isNearLeader } from '../../fulda/tactics/rules/command.js';
import { isFoot, isOnMap, knownBlockAt, locationOf } from '../../fulda/tactics/rules/field.js';
import { allowance } from '../../fulda/tactics/rules/movement.js';
import type { Block } from '../../fulda/tactics/state.js';
import type { Place } from '../../fulda/tactics/town/town.js';
import { delayFor, type Course } from './course.js';
import { exposureOf, type Fights } from './fights.js';
import { crossingRisk, repliesTo, type Foresight } from './foresight.js';
import { turnsLeft } from './goals.js';
import { shelterFor } from './shelter.js';
import { isStacked, trailsFrom, type Trail } from './trails.js';
import { WEIGHTS } from './weights.js';

/** What the active block can gain by moving, over staying where it is. */
export interface Moves {
  /** By first step: the best move that starts with it, with the shot that may follow. */
  readonly gains: ReadonlyMap<Place, number>;
  /** The best move that is still possible after an action, or 0. */
  readonly afterAction: number;
}

/** The places that are always weighed: so many in all, and so many that leave an action. */
const WIDTH = 8;
/** These are in OSL. */
const MINED = 2;
const FORTIFIED = 0.25;
/** Being next to the hunted, with the MP for an assault or a charge. */
const READY_TO_STRIKE = 0.6;
/** Each MP, so that a block does not wander between places that are as good as each other. */
const EFFORT = 0.01;
/** What any free place gains a block that has none. */
const STRANDED = 50;

/** What a place is worth to a block before the enemy's fire is counted. */
function groundWorth({ field, block }: Acting, course: Course): (place: Place) => number {
  const shelter = shelterFor(field, block);
  const delay = delayFor(field, block, course);
  const fortified = isFoot(field, block) ? field.state.fortified : [];
  return (place) =>
    WEIGHTS.shelter * shelter(place) -
    delay(place) +
    (fortified.includes(place) ? FORTIFIED : 0) +
    (locationOf(field, place).building === course.holds ? WEIGHTS.hold : 0);
}

/** Weighs the few places that look best, or with foresight many, and the enemy's answers too. */
export function weighMoves(
  acting: Acting,
  course: Course,
  fights: Fights,
  foresight?: Foresight,
): Moves {
  const { field, block, activation } = acting;
  const gains = new Map<Place, number>();
  const steps = block.status === 'aboard' ? [] : openSteps(acting);
  if (steps.length === 0) return { gains, afterAction: 0 };

  const at = (place: Place): Block => ({ ...block, place });
  const wanted = course.hunts ? course.places : [];
  const left = allowance(field, block, activation.acted) - activation.spent;
  const actsWithin = activation.acted ? -1 : allowance(field, block, true) - activation.spent;
  const mines = field.state.counters.filter(({ kind, faceUp }) => faceUp && kind === 'ied');
  // Each raider lost costs a level of victory, so even the heuristic minds their way.
  const isWary = foresight !== undefined || (field.plan.number === 4 && block.side === 'nato');
  const risks = new Map<Place, number>();
  function riskAt(place: Place): number {
    if (mines.some((mine) => mine.place === place)) return MINED;
    if (!isWary) return 0;
    if (!risks.has(place)) risks.set(place, crossingRisk(fights, at(place)));
    return risks.get(place)!;
  }

  const ground = groundWorth(acting, course);
  const danger = foresight ? repliesTo(field, fights) : (there: Block) => exposureOf(fights, there);
  // A block that must only arrive, or get away, has no use for next turn's shot.
  const seeksFire =
    !!foresight && turnsLeft(field) > 1 && !course.mounted && field.plan.number !== 4;
  function standing(place: Place): number {
    const there = at(place);
    const led = isNearLeader(field, there, block.force) ? WEIGHTS.command : 0;
    const prospect = seeksFire ? fights.bestShot(there, false, wanted) : 0;
    return ground(place) + led + WEIGHTS.prospect * prospect - WEIGHTS.exposure * danger(there);
  }

  const rated = trailsFrom(field, block, steps, left, riskAt)
    .filter(({ place }) => !knownBlockAt(field, place, block.side))
    .map((trail) => ({ trail, worth: ground(trail.place) - trail.risk - EFFORT * trail.cost }))
    .sort((a, b) => b.worth - a.worth)
    .map(({ trail }) => trail);
  const width = WIDTH + Math.floor((foresight?.places ?? 0) / 2);
  const short = rated.filter(({ cost }) => cost <= actsWithin).slice(0, width);
  const candidates: Trail[] = [...new Set([...rated.slice(0, width), ...short])];
  if (candidates.length === 0) return { gains, afterAction: 0 };

  const here =
    !isOnMap(block) || isStacked(field, block)
      ? ground(candidates[0]!.place) - STRANDED
      : standing(block.place);
  let afterAction = 0;
  for (const { place, first, cost, risk } of candidates) {
    if (gains.size > 0 && foresight?.shouldStop()) break;
    let gain = standing(place) - risk - EFFORT * cost - here;
    if (cost <= actsWithin) {
      afterAction = Math.max(afterAction, gain);
      const strikes = course.hunts && course.way(place) <= 2 && cost < actsWithin;
      const shot = fights.bestShot(at(place), true, wanted) - WEIGHTS.shot;
      gain += Math.max(0, shot, strikes ? READY_TO_STRIKE : 0);
    }
    gains.set(first, Math.max(gain, gains.get(first) ?? -Infinity));
  }
  return { gains, afterAction };
}
