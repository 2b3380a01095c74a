import { refusal, type Refusal } from '../../core/errors.js';
import { refuseArgument } from '../../core/guards.js';
import { asWord } from '../../core/parse.js';
import { quote } from '../../core/suggest.js';
import { weighDuel, type Assumption, type DuelOdds } from './duel-odds.js';
import type { Modifier } from './events.js';
import { foreseeNoEffect, type NoEffect } from './no-effect.js';
import { WEAPONS, type Engagement, type WeaponName } from './pending.js';
import { readField } from './play.js';
import { placeName } from './queries.js';
import { CANNOT_MOVE, NO_MP, WRONG_WEAPON, type RefusalCode } from './refusals.js';
import type { Rulebook } from './rulebook.js';
import { engagementOf } from './rules/combat.js';
import { mayAim } from './rules/duel.js';
import { blockAt, isDummy, isKnown, isLocated, type Field } from './rules/field.js';
import { mayMove, moveCap, stepsFrom, walkerOf } from './rules/movement.js';
import { refuseSight, refuseStep } from './rules/obstacles.js';
import { sees } from './rules/vision.js';
import type { AttackAndDefence, Die } from './seams/seams.js';
import { deduceMayMove, deduceWay, deduceWithinCap, type Deduction } from './secrets/deductions.js';
import { campOf, type Block, type Position } from './state.js';
import type { Place } from './town/town.js';

/** What a duel would be, and its odds. */
export interface AttackExplanation {
  /** The target's place. */
  readonly to: Place;
  /** Why there would be no duel, or `null`. */
  readonly refusal: Refusal<RefusalCode> | null;
  /** The terms that the attacker adds to its roll. */
  readonly attack: readonly Modifier[];
  /** The same for the defender. */
  readonly defence: readonly Modifier[];
  /** Whether the defender fights back. */
  readonly answered: boolean;
  /** The chance that the defender loses 0, 1, 2… OSL in the duel itself, if it does not withdraw. It is exact if nothing is `assumed`. */
  readonly odds: readonly number[];
  /** The same for the attacker. */
  readonly attackerOdds: readonly number[];
  /** What the terms, `answered` and the odds take to be so of the enemy's block. It is empty for a state. */
  readonly assumed: readonly Assumption[];
  /** For the attacker, whatever the secrets: the most that the defender stands to lose, and the least that it does itself. */
  readonly best: DuelOdds;
  /** The reverse. The true chance of losing at least so many OSL lies between the two. */
  readonly worst: DuelOdds;
  /** The rules that change its terms, its dice or its odds, where any does. */
  readonly rules?: readonly string[];
  /** With `rules`: the dice that each side rolls. Without, each rolls one D10. */
  readonly dice?: AttackAndDefence<readonly Die[]>;
  /** Where the weapon is too light for the target, or may prove so. It comes with a `refusal` too. */
  readonly noEffect?: NoEffect;
}

const noLosses = (): DuelOdds => ({ odds: [1], attackerOdds: [1] });

export const noDuel = (to: Place, why: Refusal<RefusalCode>): AttackExplanation => ({
  to,
  refusal: why,
  attack: [],
  defence: [],
  answered: false,
  ...noLosses(),
  assumed: [],
  best: noLosses(),
  worst: noLosses(),
});

export function whyNoOdds(
  field: Field,
  attacker: Block,
  defender: Block,
): Refusal<RefusalCode> | null {
  if (!isKnown(field, attacker) || !isKnown(field, defender))
    return refusal('hidden-block', "A hidden block's values are not known");
  if (isDummy(field, attacker) || isDummy(field, defender))
    return refusal('dummy', 'A dummy fights no duel');
  return null;
}

export function explainDuel(field: Field, duel: Engagement): AttackExplanation {
  const { blocks } = field.state;
  const [attacker, defender] = [blocks[duel.attacker]!, blocks[duel.defender]!];
  const odds = weighDuel(field, duel);
  // A rule may let a weapon hurt what its card says that it cannot.
  const isHarmless = odds.best.odds.slice(1).every((chance) => chance === 0);
  return {
    to: defender.place,
    refusal: null,
    ...odds,
    ...(isHarmless && foreseeNoEffect(field, attacker, duel.mode, defender)),
  };
}

/** Whether a block is free to move, has a way into a place, and may spend the MP for it. */
function readyToAssault(field: Field, block: Block, to: Place): [Deduction, Deduction, Deduction] {
  if (block.side === field.guessed) {
    const hasWay = deduceWay(field, block, to);
    return [deduceMayMove(field, block), hasWay, hasWay && deduceWithinCap(field, block, to)];
  }
  const steps = stepsFrom(field, walkerOf(field, block), block.place);
  const step = steps.find(({ place }) => place === to);
  return [mayMove(field, block), step !== undefined, (step?.cost ?? 0) <= moveCap(field, block)];
}

const MODES = [...WEAPONS, 'assault'];

export function explainAttack(
  book: Rulebook,
  state: Position,
  from: Place,
  to: Place,
  mode: WeaponName | 'assault',
): AttackExplanation {
  for (const place of [from, to]) placeName(state, place);
  mode = asWord(mode, MODES) as typeof mode;
  if (!MODES.includes(mode))
    refuseArgument(`Expected "light", "heavy" or "assault", but found ${quote(mode)}`);
  return explainAttackIn(readField(book, state), from, to, mode);
}

export function explainAttackIn(
  field: Field,
  from: Place,
  to: Place,
  mode: WeaponName | 'assault',
): AttackExplanation {
  const [attacker, defender] = [from, to].map((place) => {
    // Where a hidden block shares a place, a view cannot tell which of the two is meant.
    const block =
      field.state.blocks.find((other) => other.place === place && !isKnown(field, other)) ??
      blockAt(field, place);
    return block && (block.side !== field.guessed || isLocated(field, block)) ? block : null;
  });
  if (!attacker || !defender || attacker.side === defender.side)
    return noDuel(to, refusal('no-target', 'A duel needs a block of each side'));
  const unknowable = whyNoOdds(field, attacker, defender);
  const noEffect = foreseeNoEffect(field, attacker, mode, defender);
  if (unknowable) return { ...noDuel(to, unknowable), ...noEffect };
  const doubts: Assumption[] = [];
  if (mode === 'assault') {
    const [free, hasWay, hasMp] = readyToAssault(field, attacker, to);
    if (free === false) return noDuel(to, CANNOT_MOVE);
    if (hasWay === false) return noDuel(to, refuseStep(field, walkerOf(field, attacker), from, to));
    if (hasMp === false) return noDuel(to, NO_MP);
    if (!free || !hasWay || !hasMp) doubts.push('assaults');
  } else {
    if (!sees(field, attacker, to)) return noDuel(to, refuseSight(field, attacker, to));
    if (!mayAim(field, attacker, mode, defender))
      return { ...noDuel(to, WRONG_WEAPON), ...noEffect };
  }
  const { activation } = campOf(field.state, attacker.side);
  const afterMoving = activation?.block === attacker.id && activation.spent > 0;
  const duel = explainDuel(
    field,
    engagementOf(attacker, defender, { mode, afterMoving, reaction: false }),
  );
  return { ...duel, assumed: [...duel.assumed, ...doubts] };
}
