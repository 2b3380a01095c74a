import { remembered } from '../../core/remembered.js';
import type { Engagement } from '../../fulda/tactics/pending.js';
import { engagementOf } from '../../fulda/tactics/rules/combat.js';
import { hasLeaderBonus } from '../../fulda/tactics/rules/command.js';
import { tallyDuel, total, type Tally } from '../../fulda/tactics/rules/duel-rolls.js';
import { duelOf } from '../../fulda/tactics/rules/duel.js';
import type { Context, Field } from '../../fulda/tactics/rules/field.js';
import type { Duel } from '../../fulda/tactics/seams/seams.js';
import type { Side } from '../../fulda/side.js';
import type { Block } from '../../fulda/tactics/state.js';
import { costOfLoss } from './stakes.js';

/** How a duel comes about. `caught` is after a failed withdrawal. */
export type Manner = Pick<Engagement, 'mode' | 'afterMoving' | 'reaction'> & {
  readonly caught?: boolean;
};

/** What each side of a duel can expect to lose, by `costOfLoss`. */
export interface Losses {
  readonly attacker: number;
  readonly defender: number;
}

/** Weighs a duel between two blocks, which need not stand where the state has them. */
export type Duels = (attacker: Block, defender: Block, manner: Manner) => Losses;

const talliesOf = remembered<Context, Map<string, Tally>>(() => new Map());

/** The official losses rest on a few facts, so their tallies are kept. A rule may read any other. */
function tallyOf({ context, rules, stack }: Field, duel: Duel): Tally {
  if (stack.layers.length > 1) return tallyDuel(rules, duel);
  const { attack, defence } = rules.modifiers(duel);
  const { attacker, defender, mode, answered, hurts } = duel;
  const lead = total(attack) - total(defence);
  const key = `${lead}${mode}${+answered}${+hurts}${attacker.quality}${attacker.osl}${defender.quality}${defender.osl}`;
  const tallies = talliesOf(context);
  let tally = tallies.get(key);
  if (!tally) tallies.set(key, (tally = tallyDuel(rules, duel)));
  return tally;
}

function meanCost(field: Field, block: Block, atLeast: readonly number[]): number {
  let sum = 0;
  for (let loss = 1; loss < atLeast.length && atLeast[loss]! > 0; loss++)
    sum += (atLeast[loss]! - (atLeast[loss + 1] ?? 0)) * costOfLoss(field, block, block.osl - loss);
  return sum / atLeast[0]!;
}

/** Duels as a side sees them: it takes the enemy to be in command, and free to answer. */
export function duelsFor(field: Field, side: Side): Duels {
  const real = field.state.blocks;
  const blocks = [...real];
  const scratch = { ...field, state: { ...field.state, blocks } };
  const isLed = (block: Block): boolean => block.side !== side || hasLeaderBonus(scratch, block);
  return (attacker, defender, { caught = false, ...how }) => {
    blocks[attacker.id] = attacker;
    blocks[defender.id] = defender;
    const duel = duelOf(
      scratch,
      { ...engagementOf(attacker, defender, how), caught },
      { attackerInCommand: isLed(attacker), defenderInCommand: isLed(defender), mayAnswer: true },
    );
    for (const { id } of [attacker, defender]) blocks[id] = real[id]!;
    const tally = tallyOf(field, duel);
    return {
      attacker: meanCost(field, attacker, tally.attacker),
      defender: meanCost(field, defender, tally.defender),
    };
  };
}
