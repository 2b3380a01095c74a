import { refuseArgument } from '../../core/guards.js';
import { quote } from '../../core/suggest.js';
import { makeHexName } from '../board/board.js';
import type { Catalogue } from '../game/catalogue.js';
import { readField } from '../game/fields.js';
import { actorOf, actorWith, type Field } from '../rules/field.js';
import { isOnBoard, orderOf, type Position, type Unit, type UnitId } from '../state.js';
import type { UnitDescription, UnitSummary } from './descriptions.js';
import { notesFrom, withChanges } from './facts.js';

export function summarise(field: Field, unit: Unit): UnitSummary {
  const { id, side, type, hex, figures, strength } = unit;
  const hexName = isOnBoard(unit) ? makeHexName(field.board, hex) : null;
  const actor = actorOf(field, unit);
  const status = notesFrom(field, (describe) => describe.unit?.(actor));
  return { id, side, type, hex, hexName, figures, strength, status };
}

export function describeUnit(
  catalogue: Catalogue,
  position: Position,
  id: UnitId,
): UnitDescription {
  const field = readField(catalogue, position);
  const unit =
    field.state.units.find((other) => other.id === id) ??
    refuseArgument(`There is no unit ${quote(id)} in this game`);
  const order = orderOf(field.state, unit);
  const facts = withChanges(field, (under) => {
    const { rules } = under;
    const profile = rules.profile(under, unit);
    // The other seams take it that the unit has a hex.
    if (!isOnBoard(unit)) return profile;
    const actor = actorWith(under, unit, order ?? rules.makeOrder(under, unit, null));
    const firer = rules.firingAs(actor);
    const move = rules.moveAllowance(actor);
    return {
      ...profile,
      move,
      moveAndBattle: Math.min(move, rules.battleAllowance(actor)),
      dice: rules.diceByRange(firer),
      needsSight: rules.needsSight(firer),
      hexesPerFlag: rules.hexesPerFlag(actor),
    };
  });
  return {
    kind: 'unit',
    ...facts,
    flags: Math.max(facts.flags, unit.traits.flags ?? 0),
    medals: unit.traits.medals ?? facts.medals,
    ...summarise(field, unit),
    order: order && {
      card: order.card,
      spent: order.spent,
      mayMove: order.mayMove,
      mayBattle: order.mayBattle,
    },
  };
}
