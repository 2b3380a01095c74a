import type { Hex } from '../../../core/hex.js';
import { isAirborne, isAircraft, modelOf } from '../../expansions/air/aircraft.js';
import { emit, type Field } from '../../rules/field.js';
import { isOnBoard, type Position, type Unit } from '../../state.js';
import type { StorchTerms } from './rule.js';

export const STORCH = 'storch';

export const isStorch = (state: Position, unit: Unit): boolean =>
  isAircraft(unit) && modelOf(state, unit) === 'storch';

/** The Storch that is on the ground at a hex, alone or with the infantry that is boarding it. */
export const storchOn = (state: Position, hex: Hex): Unit | undefined =>
  state.units.find(
    (unit) => unit.hex === hex && isOnBoard(unit) && isStorch(state, unit) && !isAirborne(unit),
  );

export function report(field: Field, effect: StorchTerms['effect'], { id, hex }: Unit): void {
  emit<StorchTerms>(field, { type: 'rule-applied', rule: STORCH, effect, unit: id, hex });
}
