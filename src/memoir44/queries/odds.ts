import { HexfrontError } from '../../core/errors.js';
import { lazy } from '../../core/lazy.js';
import { countFace, countFaces, DIE, FACES, type Face } from '../dice.js';
import type { Attack } from '../turn/attack.js';
import { blockedFlags } from '../turn/retreat.js';

/** A set of faces, and the number of throws that give it. */
interface Throw {
  readonly faces: readonly Face[];
  readonly ways: number;
}

function choose(n: number, k: number): number {
  let ways = 1;
  for (let i = 1; i <= k; i++) ways = (ways * (n - k + i)) / i;
  return ways;
}

function listThrows(dice: number, faces: readonly Face[]): Throw[] {
  const [face, ...others] = faces;
  if (!face) return dice === 0 ? [{ faces: [], ways: 1 }] : [];
  return Array.from({ length: dice + 1 }, (_, count) =>
    listThrows(dice - count, others).map((rest) => ({
      faces: [...Array.from({ length: count }, () => face), ...rest.faces],
      ways: rest.ways * choose(dice, count) * countFace(DIE, face) ** count,
    })),
  ).flat();
}

/** The throws grow as the fourth power of the dice. No printed attack has ten. */
const MOST_DICE = 40;

const THROWS = Array.from({ length: MOST_DICE + 1 }, (_, dice) =>
  lazy(() => listThrows(dice, FACES)),
);

export function throwsOf(dice: number): readonly Throw[] {
  if (dice <= MOST_DICE) return THROWS[dice]!();
  const cause = `A rule gives an attack ${dice} dice, and odds are worked out for up to ${MOST_DICE}`;
  throw new HexfrontError('invalid-rule', cause);
}

/**
 * The chance that the target loses 0, 1, 2… figures, up to the most that it can. With `retreats`,
 * flags that it has no room to carry out count as well as hits.
 */
export function lossOdds(attack: Attack, dice: number, retreats: boolean): number[] {
  const { field, target } = attack;
  const throws = throwsOf(dice);
  const { confirmedBy } = target.profile;
  const holds = confirmedBy ? countFaces(DIE, confirmedBy) / DIE.length : 1;
  const blocked = Array.from({ length: dice + 1 }, (_, flags) =>
    retreats ? blockedFlags(attack, flags) : 0,
  );
  const { figures } = field.rules.bearer(field, target.unit);
  const odds = Array.from({ length: Math.min(dice, figures) + 1 }, () => 0);
  for (const { faces, ways } of throws) {
    if (field.rules.destroys(attack, faces)) {
      while (odds.length <= figures) odds.push(0);
      odds[figures]! += ways;
      continue;
    }
    const blows = field.rules.expectedLosses(attack, faces, blocked[countFace(faces, 'flag')]!);
    // A rule may let a die hit more than once.
    while (odds.length <= Math.min(blows, figures)) odds.push(0);
    for (let lost = 0; lost <= blows; lost++) {
      const chance = choose(blows, lost) * holds ** lost * (1 - holds) ** (blows - lost);
      odds[Math.min(lost, odds.length - 1)]! += ways * chance;
    }
  }
  return odds.map((ways) => ways / DIE.length ** dice);
}
