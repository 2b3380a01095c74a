import { drawInt } from '../../../core/chance.js';
import { sameJson } from '../../../core/commit.js';
import type { Rng } from '../../../core/rng.js';
import type { Modifier } from '../events.js';
import type { AttackAndDefence, Die, Duel, DuelRoll, Seams } from '../seams/seams.js';
import type { Field } from './field.js';

export type Terms = AttackAndDefence<readonly Modifier[]>;

export const total = (modifiers: readonly Modifier[]): number =>
  modifiers.reduce((sum, { value }) => sum + value, 0);

const leadOf = ({ attack, defence }: Terms): number => total(attack) - total(defence);

const rollOf = (lead: number, attackRoll: number, defenceRoll: number): DuelRoll => ({
  attackRoll,
  defenceRoll,
  margin: lead + attackRoll - defenceRoll,
});

const rollDice = (rng: Rng, dice: readonly Die[]): number =>
  dice.reduce((sum, faces) => sum + faces[drawInt(rng, faces.length)]!, 0);

export function rollDuel({ rules, rng }: Field, duel: Duel, terms: Terms): DuelRoll {
  const { attack, defence } = rules.dice(duel);
  return rollOf(leadOf(terms), rollDice(rng, attack), rollDice(rng, defence));
}

/** Each sum that some dice can give, with the number of ways to roll it. */
function sumsOf(dice: readonly Die[]): [sum: number, ways: number][] {
  let ways = new Map([[0, 1]]);
  for (const faces of dice) {
    const next = new Map<number, number>();
    for (const [sum, count] of ways)
      for (const face of faces) next.set(sum + face, (next.get(sum + face) ?? 0) + count);
    ways = next;
  }
  return [...ways];
}

/** A duel over all the ways in which its dice can fall. */
export interface Tally {
  readonly terms: Terms;
  readonly dice: AttackAndDefence<readonly Die[]>;
  /** The ways in which the attacker loses at least 0, 1, 2… OSL. The first is thus all of them. */
  readonly attacker: readonly number[];
  /** The same for the defender. */
  readonly defender: readonly number[];
  /** The ways in which the defender must give ground. */
  readonly fallsBack: number;
}

function addWays(atLeast: number[], loss: number, ways: number): void {
  for (let n = 0; n <= loss && n < atLeast.length; n++) atLeast[n]! += ways;
}

export function tallyDuel(rules: Seams, duel: Duel): Tally {
  const [terms, dice] = [rules.modifiers(duel), rules.dice(duel)];
  const lead = leadOf(terms);
  const attacker = Array<number>(duel.attacker.osl + 1).fill(0);
  const defender = Array<number>(duel.defender.osl + 1).fill(0);
  let fallsBack = 0;
  const defenceSums = sumsOf(dice.defence);
  for (const [attackRoll, attackWays] of sumsOf(dice.attack)) {
    for (const [defenceRoll, defenceWays] of defenceSums) {
      const losses = rules.losses(duel, rollOf(lead, attackRoll, defenceRoll));
      const ways = attackWays * defenceWays;
      addWays(attacker, losses.attacker, ways);
      addWays(defender, losses.defender, ways);
      if (losses.fallsBack && duel.mode === 'assault') fallsBack += ways;
    }
  }
  return { terms, dice, attacker, defender, fallsBack };
}

/** The rules that change the terms, dice or odds of any of these duels, as a field to spread. */
export function rulesBehindDuels({ stack }: Field, duels: readonly Duel[]): { rules?: string[] } {
  const { layers } = stack;
  if (layers.length === 1) return {};
  const tallies = layers.map(({ rules }) => duels.map((duel) => tallyDuel(rules, duel)));
  const changing = layers.filter((_, i) => i > 0 && !sameJson(tallies[i], tallies[i - 1]));
  return changing.length > 0 ? { rules: changing.map(({ id }) => id) } : {};
}
