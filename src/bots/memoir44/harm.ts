import { NOWHERE } from '../../core/hex.js';
import { remembered } from '../../core/remembered.js';
import { countFaces, DIE, type Face } from '../../memoir44/dice.js';
import { throwsOf } from '../../memoir44/queries/odds.js';
import type { Actor, Field } from '../../memoir44/rules/field.js';
import type { Stack } from '../../memoir44/rules/rule.js';
import { NOBODY, type UnitId } from '../../memoir44/state.js';
import type { Attack } from '../../memoir44/turn/attack.js';
import { enemyOf } from '../../memoir44/side.js';
import { medalsForKill } from '../../memoir44/turn/medals.js';
import { blockedFlags } from '../../memoir44/turn/retreat.js';
import { medalsLacking, VICTORY } from './goals.js';
import { WEIGHTS } from './weights.js';

/** What all of a unit's figures are worth, besides the medal for the last. */
const FIGURES = 0.9;
/** The throws grow as the fourth power of the dice, so more dice than this are weighed by their mean. */
const MOST_DICE_LISTED = 8;

export const medalsFor = ({ field, unit, profile }: Actor): number =>
  medalsForKill(field, enemyOf(unit.side), unit.traits.medals ?? profile.medals);

/** What its enemy has gained, in medals, once a unit is down to so many figures. */
export function harmAt(target: Actor, figures: number): number {
  const { strength } = target.unit;
  const lost = 1 - Math.max(0, figures) / strength;
  return FIGURES * lost + (figures <= 0 ? WEIGHTS.kill * medalsFor(target) : 0);
}

/** What a try at giving a unit back its figures is worth. */
export const healingWorth = (field: Field, id: UnitId): number =>
  0.08 * field.rules.missingFigures(field, field.state.units[id]!);

/** The chance that a die shows one of some faces. */
export const chanceOf = (faces: readonly Face[]): number => countFaces(DIE, faces) / DIE.length;

/** Whether a user's rule amends `hits`, so that the faces that hit no longer tell the whole story. */
const hasOwnHits = remembered(({ layers }: Stack): boolean =>
  layers.some(({ rule, rules }, i) => rule?.definition && rules.hits !== layers[i - 1]!.rules.hits),
);

/** The chance that a hit takes a figure. */
const confirmChance = ({ profile }: Actor): number =>
  profile.confirmedBy ? chanceOf(profile.confirmedBy) : 1;

/** Whether a flag would cost the target a figure. The rules are asked only if no hex behind it is empty. */
function isCornered(attack: Attack): boolean {
  const { field, target, to } = attack;
  if (to === NOWHERE || field.state.occupants[to] !== target.unit.id) return false;
  const { board, plan, state } = field;
  const behind = board.row[to]! + (target.unit.side === plan.top ? -1 : 1);
  for (const hex of board.neighbours[to]!)
    if (board.row[hex] === behind && state.occupants[hex] === NOBODY) return false;
  return blockedFlags(attack, 1) > 0;
}

/** The figures that one die of an attack takes on average. Unless a die can hit twice, it is a chance. */
export function hitChance(attack: Attack): number {
  const { rules, stack } = attack.field;
  const hits = hasOwnHits(stack)
    ? DIE.reduce((sum, face) => sum + rules.hits(attack, [face]), 0) / DIE.length
    : chanceOf(rules.hitFaces(attack));
  const flags = hits > 0 && hits < 1 && isCornered(attack) ? 1 / DIE.length : 0;
  return hits * confirmChance(attack.target) + flags;
}

/** The harm that so many dice can be expected to do. `prize` is added for the last figure. */
export function expectedHarm(
  target: Actor,
  dice: number,
  chance: number,
  prize: number,
  figures = target.unit.figures,
): number {
  const before = harmAt(target, figures);
  if (chance >= 1) return harmAt(target, figures - dice) - before + (dice >= figures ? prize : 0);
  let exactly = 1;
  for (let die = 0; die < dice; die++) exactly *= 1 - chance;
  let rest = 1;
  let harm = 0;
  for (let hits = 0; hits < figures; hits++) {
    harm += exactly * harmAt(target, figures - hits);
    rest -= exactly;
    exactly *= ((dice - hits) / (hits + 1)) * (chance / (1 - chance));
  }
  return harm + rest * (harmAt(target, 0) + prize) - before;
}

function harmOfAttack(attack: Attack, dice: number, prize: number): number {
  const { field, target } = attack;
  if (!hasOwnHits(field.stack) || dice > MOST_DICE_LISTED)
    return expectedHarm(target, dice, hitChance(attack), prize);
  // A rule may count the faces together, so each throw is put to it.
  const confirmed = confirmChance(target);
  let harm = 0;
  for (const { faces, ways } of throwsOf(dice))
    harm += ways * expectedHarm(target, field.rules.hits(attack, faces), confirmed, prize);
  return harm / DIE.length ** dice;
}

/** What an attack is worth to its side, in medals. */
export function attackWorth(attack: Attack, dice = attack.field.rules.dice(attack)): number {
  const { field, target, side, to } = attack;
  if (dice <= 0) return 0;
  const prize = medalsLacking(field, side) <= medalsFor(target) ? VICTORY : 0;
  const harm = harmOfAttack(attack, dice, prize);
  const { figures, strength } = target.unit;
  // Fire is best kept on a unit that is already hurt, or that stands on an objective.
  const focus =
    1 +
    WEIGHTS.focus * (1 - figures / strength) +
    (to !== NOWHERE && field.plan.watched[to] ? 0.15 : 0);
  return harm * focus + WEIGHTS.flag * dice;
}
