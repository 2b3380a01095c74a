import { NOWHERE } from '../../core/hex.js';
import { countFaces, DIE, type Face } from '../../memoir44/dice.js';
import type { Actor } from '../../memoir44/rules/field.js';
import type { Attack } from '../../memoir44/turn/attack.js';
import { medalsLacking, VICTORY } from './goals.js';

/** What all of a unit's figures are worth, besides the medal for the last. */
const FIGURES = 0.9;
/** What the chance of a flag adds to each die. */
const FLAG = 0.012;

export const medalsFor = ({ unit, profile }: Actor): number => unit.traits.medals ?? profile.medals;

/** What its enemy has gained, in medals, once a unit is down to so many figures. */
export function harmAt(target: Actor, figures: number): number {
  const { strength } = target.unit;
  const lost = 1 - Math.max(0, figures) / strength;
  return FIGURES * lost + (figures <= 0 ? 0.45 * medalsFor(target) : 0);
}

/** The chance that a die shows one of some faces. */
export const chanceOf = (faces: readonly Face[]): number => countFaces(DIE, faces) / DIE.length;

/** The chance that one die of an attack takes a figure. */
export function hitChance(attack: Attack): number {
  const { confirmedBy } = attack.target.profile;
  return chanceOf(attack.field.rules.hitFaces(attack)) * (confirmedBy ? chanceOf(confirmedBy) : 1);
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

/** What an attack is worth to its side, in medals. */
export function attackWorth(attack: Attack, dice = attack.field.rules.dice(attack)): number {
  const { field, target, side, to } = attack;
  if (dice <= 0) return 0;
  const prize = medalsLacking(field, side) <= medalsFor(target) ? VICTORY : 0;
  const harm = expectedHarm(target, dice, hitChance(attack), prize);
  const { figures, strength } = target.unit;
  // Fire is best kept on a unit that is already hurt, or that stands on an objective.
  const focus =
    1 + 0.25 * (1 - figures / strength) + (to !== NOWHERE && field.plan.watched[to] ? 0.15 : 0);
  return harm * focus + FLAG * dice;
}
