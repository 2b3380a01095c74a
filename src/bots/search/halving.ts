/** A candidate, and the total that it starts with. */
export interface Entrant<A> {
  readonly action: A;
  readonly prior: number;
}

/** The fewest trials that a candidate gets: with a small budget, fewer are entered. */
const FIRST_TRIALS = 3;
const MOST_ENTRANTS = 8;
/** The share of the budget past which more trials of one candidate tell little. */
const MOST_IN_A_ROUND = 1 / 6;

const roundsFor = (entrants: number): number => Math.ceil(Math.log2(entrants));

function fieldSize(candidates: number, budget: number): number {
  let size = Math.min(candidates, MOST_ENTRANTS);
  while (size > 2 && size * FIRST_TRIALS * roundsFor(size) > budget) size--;
  return size;
}

/**
 * Successive halving: each round tries all that are left in the same new worlds, and drops the
 * worse half. It makes `budget` trials at most. The first entrant wins ties, and if nothing is tried.
 */
export function halve<A>(
  entrants: readonly Entrant<A>[],
  budget: number,
  newTrial: () => (action: A) => number,
  shouldStop: () => boolean,
): A {
  let left = entrants
    .slice(0, fieldSize(entrants.length, budget))
    .map((entrant) => ({ action: entrant.action, total: entrant.prior }));
  let worlds = 0;
  let spare = budget;
  const ranked = (): typeof left =>
    worlds === 0 ? left : left.toSorted((a, b) => b.total - a.total);

  while (left.length > 1) {
    const share = Math.min(
      Math.floor(spare / roundsFor(left.length) / left.length),
      Math.ceil(budget * MOST_IN_A_ROUND),
    );
    for (let i = 0; i < share; i++) {
      const trial = newTrial();
      const results: number[] = [];
      for (const { action } of left) {
        // A world counts only once all have been tried in it.
        if (shouldStop()) return ranked()[0]!.action;
        results.push(trial(action));
      }
      left.forEach((entrant, j) => (entrant.total += results[j]!));
      worlds++;
    }
    spare -= share * left.length;
    left = ranked().slice(0, Math.ceil(left.length / 2));
  }
  return left[0]!.action;
}
