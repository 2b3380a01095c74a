import type { Hex } from '../../../core/hex.js';
import { groundAt } from '../../board/landscape.js';
import type { RuleId } from '../../events.js';
import { actorWith, emit, type Actor, type Field } from '../../rules/field.js';
import type { UnitSpec } from '../../scenario/scenario.js';
import type { Side } from '../../side.js';
import { NO_MARKS, NOBODY, type Unit } from '../../state.js';
import { judge } from '../../turn/medals.js';
import { addUnit } from '../../turn/units.js';

/** A unit as it would be on a hex, to ask the rules about before it joins the game. */
export function unitToBe(field: Field, side: Side, spec: UnitSpec, hex: Hex): Actor {
  const { type, figures = field.tables.units[type].figures, ...traits } = spec;
  const id = field.state.units.length;
  const unit = { id, side, type, hex, figures, strength: figures, traits, marks: NO_MARKS };
  return actorWith(field, unit, null);
}

/** Whether a newcomer could stop on a hex, which must be empty, passable and not the sea. */
export function hasRoomFor(newcomer: Actor, to: Hex): boolean {
  const { field, unit } = newcomer;
  return (
    field.state.occupants[to] === NOBODY &&
    groundAt(field, to).retreatInto &&
    field.rules.entry(newcomer, unit.hex, to) !== 'no' &&
    field.rules.mayStop(newcomer, to)
  );
}

export function bringOn(field: Field, side: Side, spec: UnitSpec, hex: Hex, rule: RuleId): Unit {
  const unit = addUnit(field, side, spec, hex);
  emit(field, { type: 'arrived', unit: unit.id, hex, rule });
  return unit;
}

/** A newcomer meets what a move into its hex would: wire, mines, ice, objectives. */
export function settleIn(newcomer: Actor, from: Hex): void {
  const { field } = newcomer;
  field.rules.enter(newcomer, from, 'move');
  field.rules.endanger(newcomer, 'move');
  judge(field);
}
