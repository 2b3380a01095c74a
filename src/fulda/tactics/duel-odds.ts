import { deepFreeze, sameJson } from '../../core/commit.js';
import type { Modifier } from './events.js';
import type { Engagement } from './pending.js';
import { rulesBehindDuels, tallyDuel, type Tally } from './rules/duel-rolls.js';
import { duelOf, readinessOf } from './rules/duel.js';
import type { Field } from './rules/field.js';
import type { Duel } from './seams/seams.js';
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

type Extreme = (...counts: number[]) => number;

/**
 * Each side is bounded by itself, since no one case need be the best for both: a defender that
 * cannot answer spares its attacker, but also takes the attacker's cover out of the sum.
 */
function bound(tallies: readonly Tally[], attacker: Extreme, defender: Extreme): DuelOdds {
  function chances(side: 'attacker' | 'defender', extreme: Extreme): number[] {
    const own = tallies.map((tally) => tally[side]);
    // A rule may give the cases different dice, so all are counted out of the same number of ways.
    const ways = Math.max(...own.map((counts) => counts[0]!));
    const atLeast = own[0]!.map((_, n) =>
      extreme(
        ...own.map((counts) =>
          counts[0] === ways ? counts[n]! : (counts[n]! / counts[0]!) * ways,
        ),
      ),
    );
    return atLeast.map((count, n) => (count - (atLeast[n + 1] ?? 0)) / ways);
  }
  return { odds: chances('defender', defender), attackerOdds: chances('attacker', attacker) };
}

/** One way in which the enemy's secrets may lie. */
interface Case {
  /** The assumptions that do not hold in it. */
  readonly untrue: readonly Assumption[];
  readonly duel: Duel;
}

/** Each case that fits what is known. In the first, all that can be assumed holds. */
function casesOf(field: Field, engagement: Engagement): Case[] {
  if (field.guessed === null) return [{ untrue: [], duel: duelOf(field, engagement) }];
  const enemyAttacks = field.state.blocks[engagement.attacker]!.side === field.guessed;
  const enemy = field.state.blocks[enemyAttacks ? engagement.attacker : engagement.defender]!;
  const inCommand = deduceLeaderBonus(field, enemy);
  const silenced = !enemyAttacks && deduceBan(field, enemy, 'reaction-fire');
  const moved = enemyAttacks && engagement.mode !== 'assault' && deduceAfterMoving(field, enemy);
  const own = readinessOf(field, engagement);

  function duelWithout(untrue: readonly Assumption[]): Duel {
    const holds = (assumption: Assumption): boolean => !untrue.includes(assumption);
    const led = inCommand ?? holds('in-command');
    if (enemyAttacks) {
      const afterMoving = moved ?? holds('after-moving');
      return duelOf(field, { ...engagement, afterMoving }, { ...own, attackerInCommand: led });
    }
    const mayAnswer = silenced === null ? holds('answers') : !silenced;
    return duelOf(field, engagement, { ...own, defenderInCommand: led, mayAnswer });
  }

  const deduced = [
    ['in-command', inCommand],
    ['answers', silenced],
    ['after-moving', moved],
  ] as const;
  let subsets: Assumption[][] = [[]];
  for (const [assumption, deduction] of deduced)
    if (deduction === null)
      subsets = subsets.flatMap((subset) => [subset, [...subset, assumption]]);
  return subsets.map((untrue) => ({ untrue, duel: duelWithout(untrue) }));
}

/** The assumptions that matter: two cases that differ in that one alone give different duels. */
function assumedIn(cases: readonly Case[], tallies: readonly Tally[]): Assumption[] {
  const resultOf = (index: number) => [cases[index]!.duel.answered, tallies[index]];
  return cases.at(-1)!.untrue.filter((assumption) =>
    cases.some(({ untrue }, index) => {
      const rest = untrue.filter((other) => other !== assumption);
      const twin = cases.findIndex((other) => sameJson(other.untrue, rest));
      return !sameJson(resultOf(index), resultOf(twin));
    }),
  );
}

/** A duel's terms and odds, as far as the field's viewer can tell. */
export function weighDuel(field: Field, engagement: Engagement) {
  const cases = casesOf(field, engagement);
  const duels = cases.map(({ duel }) => duel);
  const tallies = duels.map((duel) => tallyDuel(field.rules, duel));
  const first = tallies[0]!;
  const marked = (side: 'attack' | 'defence'): Modifier[] =>
    first.terms[side].map((term) =>
      tallies.every(({ terms }) => terms[side].some((its) => sameJson(its, term)))
        ? term
        : { ...term, assumed: true },
    );
  const { rules } = rulesBehindDuels(field, duels);
  return {
    attack: marked('attack'),
    defence: marked('defence'),
    answered: duels[0]!.answered,
    ...bound([first], Math.min, Math.max),
    assumed: assumedIn(cases, tallies),
    best: bound(tallies, Math.min, Math.max),
    worst: bound(tallies, Math.max, Math.min),
    ...(rules && { rules, dice: deepFreeze(first.dice) }),
  };
}
