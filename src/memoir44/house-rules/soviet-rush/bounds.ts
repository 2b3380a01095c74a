// Bounds that cut a search short. Each errs only towards hope.
import { isInside, quotasOf, type Line } from './line.js';
import type { Muster, Recruit } from './muster.js';
import { stepsFrom, type Need, type Pool } from './pool.js';

/** Needs that share no recruit, and so cost a unit each. */
function separate(needs: readonly Need[]): Need[] {
  const taken = new Set<Recruit>();
  return needs.filter((need) => {
    if (need.some((recruit) => taken.has(recruit))) return false;
    for (const recruit of need) taken.add(recruit);
    return true;
  });
}

/** For each quota that a line lacks, the steps from the units that have it. */
function waysToQuotas(line: Line, pool: Pool): Map<number, Map<Recruit, number>> {
  const lacking = quotasOf([...pool]) & ~quotasOf(line);
  const ways = new Map<number, Map<Recruit, number>>();
  for (let bit = 1; bit <= lacking; bit <<= 1) {
    if (lacking & bit)
      ways.set(
        bit,
        stepsFrom(
          [...pool].filter(({ quotas }) => quotas & bit),
          pool,
        ),
      );
  }
  return ways;
}

/** The most units that a line might be given orders for, once it has got to further quotas; or 0. */
export function longestInReach(
  muster: Muster,
  line: Line,
  pool: Pool,
  needs: readonly Need[],
): number {
  const own = quotasOf(line);
  const least = line.length + separate(needs).length;
  const ways = waysToQuotas(line, pool);
  const steps = ways.size > 0 ? [...stepsFrom(line, pool)] : [];

  /** The fewest units that get to both quotas, by ways that part at some unit or at the line. */
  function costOfBoth(a: number, b: number): number {
    let [both, toA, toB] = [Infinity, Infinity, Infinity];
    for (const [fork, taken] of steps) {
      const onToA = ways.get(a)!.get(fork) ?? Infinity;
      const onToB = ways.get(b)!.get(fork) ?? Infinity;
      both = Math.min(both, taken + onToA + onToB);
      toA = Math.min(toA, taken + onToA);
      toB = Math.min(toB, taken + onToB);
    }
    return Math.min(both, toA + toB);
  }

  let longest = 0;
  const sets = [...ways.keys()].reduce<number[][]>(
    (all, bit) => [...all, ...all.map((set) => [...set, bit])],
    [[]],
  );
  for (const set of sets) {
    const paid = muster.longest(set.reduce((all, bit) => all | bit, own));
    const isInReach = set.every((a) =>
      set.every((b) => a > b || line.length + costOfBoth(a, b) <= paid),
    );
    if (paid >= least && isInReach) longest = Math.max(longest, paid);
  }
  return longest;
}

/**
 * The most that a line might add to its lead, taking up to `mostOutside` units outside the section.
 * It takes one more unit outside to open the way to every unit inside that is one such unit away.
 */
export function mostGain(
  line: Line,
  pool: Pool,
  needs: readonly Need[],
  mostOutside = Infinity,
): number {
  const owed = separate(needs.filter((need) => !need.some(isInside)));
  const paidFor = new Set(owed.flat());
  const reached = new Set(line);
  let most = -Infinity;
  let inside = 0;
  let front = [...line];
  for (let outside = owed.length; front.length > 0 && outside <= mostOutside; outside++) {
    const beyond: Recruit[] = [];
    for (const { neighbours } of front) {
      for (const next of neighbours) {
        if (reached.has(next) || !pool.has(next)) continue;
        reached.add(next);
        (isInside(next) || paidFor.has(next) ? front : beyond).push(next);
        if (isInside(next)) inside++;
      }
    }
    most = Math.max(most, inside - outside);
    front = beyond;
  }
  return most;
}
