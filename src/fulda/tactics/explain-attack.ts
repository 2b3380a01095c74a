import { refusal, type Refusal } from '../../core/errors.js';
import { refuseArgument } from '../../core/guards.js';
import { quote } from '../../core/suggest.js';
import type { Modifier } from './events.js';
import { WEAPONS, type Engagement, type WeaponName } from './pending.js';
import { readField } from './play.js';
import { isKnown, placeName } from './queries.js';
import { CANNOT_MOVE, NO_WAY, NOT_SEEN, WRONG_WEAPON, type RefusalCode } from './refusals.js';
import { engagementOf } from './rules/combat.js';
import { lossesAt, mayAim, termsOf, total } from './rules/duel.js';
import { blockAt, isDummy, isLocated, type Field } from './rules/field.js';
import { mayMove, stepsFrom, walkerOf } from './rules/movement.js';
import { sees } from './rules/vision.js';
import { campOf, type Block, type Position } from './state.js';
import type { Place } from './town/town.js';

/** What a duel would be, and its odds. */
export interface AttackExplanation {
  /** The target's place. */
  readonly to: Place;
  /** Why there would be no duel, or `null`. */
  readonly refusal: Refusal<RefusalCode> | null;
  /** The terms that the attacker adds to its D10. */
  readonly attack: readonly Modifier[];
  /** The same for the defender. */
  readonly defence: readonly Modifier[];
  /** Whether the defender fights back. */
  readonly answered: boolean;
  /** The exact chance that the defender loses 0, 1, 2… OSL in the duel itself, if it does not withdraw. */
  readonly odds: readonly number[];
  /** The same for the attacker. */
  readonly attackerOdds: readonly number[];
}

export const noDuel = (to: Place, why: Refusal<RefusalCode>): AttackExplanation => ({
  to,
  refusal: why,
  attack: [],
  defence: [],
  answered: false,
  odds: [1],
  attackerOdds: [1],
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

const D10 = 10;

export function explainDuel(field: Field, duel: Engagement): AttackExplanation {
  const terms = termsOf(field, duel);
  const ways = [duel.attacker, duel.defender].map((id) =>
    Array.from({ length: field.state.blocks[id]!.osl + 1 }, () => 0),
  );
  for (let gap = 1 - D10; gap < D10; gap++) {
    lossesAt(field, duel, terms, total(terms.attack) - total(terms.defence) + gap).forEach(
      (loss, side) => {
        const own = ways[side]!;
        own[Math.min(loss, own.length - 1)]! += D10 - Math.abs(gap);
      },
    );
  }
  const [attackerOdds, odds] = ways.map((own) => own.map((count) => count / D10 ** 2)) as [
    number[],
    number[],
  ];
  return {
    to: field.state.blocks[duel.defender]!.place,
    refusal: null,
    attack: terms.attack,
    defence: terms.defence,
    answered: terms.answered,
    odds,
    attackerOdds,
  };
}

/**
 * The duel of the block on one place against the enemy on another, whoever's impulse it is. A view
 * cannot tell a hidden block's values, and takes a revealed enemy to be in command.
 */
export function explainAttack(
  state: Position,
  from: Place,
  to: Place,
  mode: WeaponName | 'assault',
): AttackExplanation {
  for (const place of [from, to]) placeName(state, place);
  if (mode !== 'assault' && !WEAPONS.includes(mode))
    refuseArgument(`Expected "light", "heavy" or "assault", but found ${quote(mode)}`);
  const field = readField(state);
  const [attacker, defender] = [from, to].map((place) => {
    const block = blockAt(field, place);
    return block && (block.side !== field.guessed || isLocated(field, block)) ? block : null;
  });
  if (!attacker || !defender || attacker.side === defender.side)
    return noDuel(to, refusal('no-target', 'A duel needs a block of each side'));
  const unknowable = whyNoOdds(field, attacker, defender);
  if (unknowable) return noDuel(to, unknowable);
  if (mode === 'assault') {
    if (!mayMove(field, attacker)) return noDuel(to, CANNOT_MOVE);
    const steps = stepsFrom(field, walkerOf(field, attacker), from);
    if (!steps.some(({ place }) => place === to)) return noDuel(to, NO_WAY);
  } else {
    if (!sees(field, attacker, to)) return noDuel(to, NOT_SEEN);
    if (!mayAim(field, attacker, mode, defender)) return noDuel(to, WRONG_WEAPON);
  }
  const { activation } = campOf(field.state, attacker.side);
  const afterMoving = activation?.block === attacker.id && activation.spent > 0;
  return explainDuel(
    field,
    engagementOf(attacker, defender, { mode, afterMoving, reaction: false }),
  );
}
