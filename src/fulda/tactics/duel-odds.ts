import { sameJson } from '../../core/commit.js';
import type { Modifier } from './events.js';
import type { Engagement } from './pending.js';
import { lossesAt, readinessOf, termsOf, total, type Terms } from './rules/duel.js';
import type { Field } from './rules/field.js';
import { deduceAfterMoving, deduceBan, deduceLeaderBonus } from './secrets/deductions.js';

/**
 * What a view takes to be so of the enemy's block, though it rests on a secret: that it is in
 * command, that it can answer, that it fires after moving, or that it is able to assault.
 */
export type Assumption = 'in-command' | 'answers' | 'after-moving' | 'assaults';

/** The chances of each side's losses in a duel. */
export interface DuelOdds {
  /** The chance that the defender loses 0, 1, 2… OSL in the duel itself, if it does not withdraw. */
  readonly odds: readonly number[];
  /** The same for the attacker. */
  readonly attackerOdds: readonly number[];
}

const D10 = 10;

/** For the attacker and the defender: how many of the 100 rolls cost it at least 0, 1, 2… OSL. */
function rollsLosing(field: Field, duel: Engagement, terms: Terms): number[][] {
  const rolls = [duel.attacker, duel.defender].map((id) =>
    Array<number>(field.state.blocks[id]!.osl + 1).fill(0),
  );
  const lead = total(terms.attack) - total(terms.defence);
  for (let gap = 1 - D10; gap < D10; gap++) {
    lossesAt(field, duel, terms, lead + gap).forEach((loss, side) => {
      const own = rolls[side]!;
      for (let n = 0; n <= loss && n < own.length; n++) own[n]! += D10 - Math.abs(gap);
    });
  }
  return rolls;
}

type Extreme = (...counts: number[]) => number;

/**
 * Each side is bounded by itself, since no one case need be the best for both: a defender that
 * cannot answer spares its attacker, but also takes the attacker's cover out of the sum.
 */
function bound(cases: readonly number[][][], attacker: Extreme, defender: Extreme): DuelOdds {
  function chances(side: number, extreme: Extreme): number[] {
    const own = cases.map((rolls) => rolls[side]!);
    const atLeast = own[0]!.map((_, n) => extreme(...own.map((counts) => counts[n]!)));
    return atLeast.map((count, n) => (count - (atLeast[n + 1] ?? 0)) / D10 ** 2);
  }
  return { odds: chances(1, defender), attackerOdds: chances(0, attacker) };
}

/** The terms in each case that fits what is known. The first is that in which all that is assumed holds. */
function casesOf(field: Field, duel: Engagement): { cases: Terms[]; assumed: Assumption[] } {
  if (field.guessed === null) return { cases: [termsOf(field, duel)], assumed: [] };
  const enemyAttacks = field.state.blocks[duel.attacker]!.side === field.guessed;
  const enemy = field.state.blocks[enemyAttacks ? duel.attacker : duel.defender]!;
  const inCommand = deduceLeaderBonus(field, enemy);
  const silenced = !enemyAttacks && deduceBan(field, enemy, 'reaction-fire');
  const moved = enemyAttacks && duel.mode !== 'assault' && deduceAfterMoving(field, enemy);

  function termsWithout(untrue: readonly Assumption[]): Terms {
    const holds = (assumption: Assumption): boolean => !untrue.includes(assumption);
    const led = inCommand ?? holds('in-command');
    const own = readinessOf(field, duel);
    if (enemyAttacks) {
      const afterMoving = moved ?? holds('after-moving');
      return termsOf(field, { ...duel, afterMoving }, { ...own, attackerInCommand: led });
    }
    const mayAnswer = silenced === null ? holds('answers') : !silenced;
    return termsOf(field, duel, { ...own, defenderInCommand: led, mayAnswer });
  }

  const first = termsWithout([]);
  const assumed = (['in-command', 'answers', 'after-moving'] as const).filter(
    (assumption) => !sameJson(termsWithout([assumption]), first),
  );
  let subsets: Assumption[][] = [[]];
  for (const assumption of assumed)
    subsets = subsets.flatMap((subset) => [subset, [...subset, assumption]]);
  return { cases: subsets.map(termsWithout), assumed };
}

/** A duel's terms and odds, as far as the field's viewer can tell. */
export function weighDuel(field: Field, duel: Engagement) {
  const { cases, assumed } = casesOf(field, duel);
  const first = cases[0]!;
  const marked = (side: 'attack' | 'defence'): Modifier[] =>
    first[side].map((term) =>
      cases.every((other) => other[side].some((its) => sameJson(its, term)))
        ? term
        : { ...term, assumed: true },
    );
  const rolls = cases.map((terms) => rollsLosing(field, duel, terms));
  return {
    attack: marked('attack'),
    defence: marked('defence'),
    answered: first.answered,
    ...bound(rolls.slice(0, 1), Math.min, Math.max),
    assumed,
    best: bound(rolls, Math.min, Math.max),
    worst: bound(rolls, Math.max, Math.min),
  };
}
