import { HexfrontError } from '../../core/errors.js';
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

const throwsByDice: Throw[][] = [];

/**
 * The chance that the target loses 0, 1, 2… figures, up to the most that it can. With `retreats`,
 * flags that it has no room to carry out count as well as hits, once no spare figure is left to
 * pay for them.
 */
export function lossOdds(attack: Attack, dice: number, retreats: boolean): number[] {
  if (dice > MOST_DICE) {
    const cause = `A rule gives an attack ${dice} dice, and odds are worked out for up to ${MOST_DICE}`;
    throw new HexfrontError('invalid-rule', cause);
  }
  const { field, target } = attack;
  const { confirmedBy } = target.profile;
  const holds = confirmedBy ? countFaces(DIE, confirmedBy) / DIE.length : 1;
  const blocked = Array.from({ length: dice + 1 }, (_, flags) =>
    retreats ? blockedFlags(attack, flags) : 0,
  );
  const { figures } = field.rules.bearer(field, target.unit);
  const spare = field.rules.spareFigures(field, target.unit);
  const odds = Array.from({ length: Math.min(dice, figures) + 1 }, () => 0);
  for (const { faces, ways } of (throwsByDice[dice] ??= listThrows(dice, FACES))) {
    if (field.rules.destroys(attack, faces)) {
      while (odds.length <= figures) odds.push(0);
      odds[figures]! += ways;
      continue;
    }
    const spareLeft = spare - field.rules.spareHits(attack, faces);
    const unpaid = Math.max(0, blocked[countFace(faces, 'flag')]! - spareLeft);
    const blows = field.rules.hits(attack, faces) + unpaid;
    for (let lost = 0; lost <= blows; lost++) {
      const chance = choose(blows, lost) * holds ** lost * (1 - holds) ** (blows - lost);
      odds[Math.min(lost, odds.length - 1)]! += ways * chance;
    }
  }
  return odds.map((ways) => ways / DIE.length ** dice);
}
