import table from '../../../../data/memoir44/expansions/nations.json';
import type { Actor } from '../../rules/field.js';
import { isOnFoot } from '../units/vehicles/kinds.js';

/** Whether a unit is of the side that has a nation's rule, and is not of another nation itself. */
export function servesUnder(
  { field, unit }: Pick<Actor, 'field' | 'unit'>,
  rule: 'japanese' | 'commonwealth' | 'italian' | 'italianHighCommand',
): boolean {
  const { nation } = unit.traits;
  return (
    field.state.scenario.specialRules?.[rule] === unit.side &&
    (nation === undefined || table[rule].nations.includes(nation))
  );
}

export const isGroundUnit = ({ profile }: Actor): boolean =>
  profile.class === 'infantry' || profile.class === 'armour' || profile.class === 'artillery';

/** Whether Japan's rules apply to a unit: they are for infantry, snipers left out. */
export const isJapanese = (actor: Actor): boolean =>
  servesUnder(actor, 'japanese') && isOnFoot(actor) && actor.unit.type !== 'sniper';

/** A battle back is for ground units, snipers left out. */
export const isFitToBattleBack = (actor: Actor): boolean =>
  isGroundUnit(actor) && actor.unit.type !== 'sniper';

/** Whether the Commonwealth's rule applies to a unit. */
export const isCommonwealth = (actor: Actor): boolean =>
  servesUnder(actor, 'commonwealth') && isFitToBattleBack(actor);

/** Whether Italy's rules apply to a unit: they are for ground units. */
export const isItalian = (actor: Actor): boolean =>
  servesUnder(actor, 'italian') && isGroundUnit(actor);
