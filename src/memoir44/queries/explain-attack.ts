import type { Hex } from '../../core/hex.js';
import { withSightObstacle } from '../board/obstacles.js';
import type { Face } from '../dice.js';
import { OFFICIAL, type FaceChange, type Modifier } from '../events.js';
import type { Catalogue } from '../game/catalogue.js';
import { readField } from '../game/fields.js';
import { refusal, type Refusal } from '../refusals.js';
import { lastToChange } from '../rules/blame.js';
import { actorOf } from '../rules/field.js';
import { unitAt, type Position } from '../state.js';
import { attackUnder, makeAttack, type Attack } from '../turn/attack.js';
import { isDeclared, NOT_AN_ENEMY } from '../turn/battle.js';
import { attackRefusal } from '../turn/fire.js';
import { hitRulesOf, workOut } from '../turn/modifiers.js';
import { requireHex } from './hexes.js';
import { lossOdds, throwsOf } from './odds.js';

/** What an attack would roll, why, and to what effect. */
export interface AttackExplanation {
  /** The target's hex. */
  readonly to: Hex;
  /** 0 if there is no attack. */
  readonly dice: number;
  /** Why there is no attack, or `null`. */
  readonly refusal: Refusal | null;
  /** The terms that add up to `dice`. */
  readonly modifiers: readonly Modifier[];
  /** The faces that hit. */
  readonly hitOn: readonly Face[];
  /** How `hitOn` differs from the base game, and by which rules. */
  readonly faceChanges: readonly FaceChange[];
  /**
   * The exact chance that the target loses 0, 1, 2… figures, to hits and to flags that it has no
   * room to carry out. An Ambush, and what the retreat itself may run into, are left out. Of a
   * unit with guns and crew it counts the guns, and takes it that the crew pays for flags first.
   */
  readonly odds: readonly number[];
  /** The same for hits alone. */
  readonly hitOdds: readonly number[];
  /** The rules of your own that change the number of hits, if any do. The odds follow them. */
  readonly hitRules?: readonly string[];
  /** The rules of your own that amend `applyRoll`, if any do. The odds cannot follow what they do there. */
  readonly uncounted?: readonly string[];
}

const noAttack = (
  to: Hex,
  why: Refusal,
  modifiers: readonly Modifier[] = [],
): AttackExplanation => ({
  to,
  dice: 0,
  refusal: why,
  modifiers,
  hitOn: [],
  faceChanges: [],
  odds: [1],
  hitOdds: [1],
});

const uncountedRules = ({ field: { stack } }: Attack): string[] =>
  stack.layers.flatMap(({ id, rule, rules }, index) =>
    rule?.definition &&
    !rule.definition.keepsOdds &&
    rules.applyRoll !== stack.layers[index - 1]!.rules.applyRoll
      ? id
      : [],
  );

/** An attack that nothing forbids. */
export function explain(attack: Attack): AttackExplanation {
  const { dice, modifiers, hitOn, faceChanges } = workOut(attack);
  const [odds, hitOdds] = [lossOdds(attack, dice, true), lossOdds(attack, dice, false)];
  const rolls = throwsOf(dice).map(({ faces }) => faces);
  const [hitRules, uncounted] = [hitRulesOf(attack, rolls), uncountedRules(attack)];
  return {
    to: attack.to,
    dice,
    refusal: null,
    modifiers,
    hitOn: [...hitOn],
    faceChanges,
    odds,
    hitOdds,
    ...(hitRules.length > 0 && { hitRules }),
    ...(uncounted.length > 0 && { uncounted }),
  };
}

export function explainAttack(
  catalogue: Catalogue,
  state: Position,
  from: Hex,
  to: Hex,
): AttackExplanation {
  requireHex(state, from);
  requireHex(state, to);
  const field = readField(catalogue, state);
  const unit = unitAt(field.state, from);
  const target = unitAt(field.state, to);
  if (!unit) return noAttack(to, refusal('no-attacker', 'There is no unit to attack with'));
  if (!target) return noAttack(to, refusal('no-target', 'There is no unit to attack'));
  if (unit.side === target.side) return noAttack(to, NOT_AN_ENEMY);

  const attacker = actorOf(field, unit);
  const { order, profile } = attacker;
  const overruns =
    profile.overruns && order !== null && order.attacks > 0 && !isDeclared(field.state, unit.id);
  const attack = makeAttack(field, overruns ? 'overrun' : 'battle', attacker, target);
  const ban = attackRefusal(attack);
  if (ban) {
    const why = withSightObstacle(field, from, to, ban);
    const rule = lastToChange(field, (under) => attackRefusal(attackUnder(under, attack)) === null);
    const modifiers = why.code === 'no-dice' ? workOut(attack).modifiers : [];
    return noAttack(to, rule === OFFICIAL ? why : { ...why, rule }, modifiers);
  }
  return explain(attack);
}
