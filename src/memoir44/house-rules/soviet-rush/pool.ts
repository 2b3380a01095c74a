import { around, isInside, straggles, type Line } from './line.js';
import type { Recruit } from './muster.js';

/** The recruits that a search may still add to a line. */
export type Pool = ReadonlySet<Recruit>;

/** Recruits of which a line must take at least one. */
export type Need = readonly Recruit[];

/** For each straggler, the comrades that could join it. The hardest to meet come first. */
export const needsOf = (stragglers: Line, pool: Pool): Need[] =>
  stragglers
    .map(({ comrades }) => comrades.filter((comrade) => pool.has(comrade)))
    .sort((a, b) => a.length - b.length);

/** The recruit to try next: a straggler's comrade before any other, and one inside if there is one. */
export function nextToTry(line: Line, pool: Pool, needs: readonly Need[]): Recruit | undefined {
  const choices = needs[0] ?? around(line).filter((next) => pool.has(next));
  return choices.find(isInside) ?? choices[0];
}

/** The fewest units to add to get to each recruit of the pool, itself included. Nearest first. */
export function stepsFrom(start: Line, pool: Pool, most = Infinity): Map<Recruit, number> {
  const steps = new Map(start.map((recruit) => [recruit, 0]));
  for (const [{ neighbours }, taken] of steps) {
    if (taken >= most) break;
    for (const next of neighbours)
      if (pool.has(next) && !steps.has(next)) steps.set(next, taken + 1);
  }
  return steps;
}

/**
 * The part of a pool that is worth trying, with `room` for so many more units. If the line can be
 * finished from the pool, it can be from this part. A crowd outside the section shrinks to the few
 * ways through it.
 */
export function narrow(line: Line, pool: Pool, room = Infinity): Set<Recruit> {
  const members = new Set(line);
  const kept = new Set(stepsFrom(line, pool, room).keys());
  for (const member of line) kept.delete(member);

  const isLeft = (recruit: Recruit): boolean => kept.has(recruit) || members.has(recruit);
  const touchesLine = ({ neighbours }: Recruit): boolean =>
    neighbours.some((next) => members.has(next));
  // A weak unit that has only comrades around it gets one by being in a line at all.
  const isNeedy = (recruit: Recruit): boolean =>
    straggles(recruit, members) &&
    (members.has(recruit) ||
      recruit.neighbours.some((next) => isLeft(next) && !recruit.comrades.includes(next)));

  /** Whether `other` could take the place of `recruit` in any line. */
  const standsIn = (other: Recruit, recruit: Recruit): boolean =>
    kept.has(other) &&
    recruit.neighbours.every(
      (next) => next === other || !kept.has(next) || other.neighbours.includes(next),
    ) &&
    (touchesLine(other) || !touchesLine(recruit)) &&
    !isNeedy(other) &&
    recruit.comrades.every(
      (next) => !isLeft(next) || other.comrades.includes(next) || !isNeedy(next),
    );

  const isUseless = (recruit: Recruit): boolean =>
    (straggles(recruit, members) && !recruit.comrades.some(isLeft)) ||
    (!isInside(recruit) && recruit.neighbours.some((other) => standsIn(other, recruit)));

  const unchecked = new Set([...kept].reverse());
  for (const recruit of unchecked) {
    unchecked.delete(recruit);
    if (!isUseless(recruit)) continue;
    kept.delete(recruit);
    for (const next of recruit.neighbours) if (kept.has(next)) unchecked.add(next);
  }
  return kept;
}
