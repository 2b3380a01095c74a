import table from '../../../../../data/memoir44/expansions/units.json';
import type { Hex } from '../../../../core/hex.js';
import { isOnBoard, unitAt, type Position, type Unit } from '../../../state.js';
import { isAirborne, isAircraft, modelOf } from '../../air/aircraft.js';

export const isCarrier = (unit: Unit | null): unit is Unit & { type: 'aircraft-carrier' } =>
  unit?.type === 'aircraft-carrier';

/** An aircraft on a deck has its carrier's hex, and is neither airborne nor the occupant. */
export const parkedOn = ({ units }: Position, hex: Hex): Unit | undefined =>
  units.find((unit) => unit.hex === hex && isAircraft(unit) && !isAirborne(unit));

export const isOnDeck = (state: Position, unit: Unit): boolean =>
  isAircraft(unit) && isOnBoard(unit) && !isAirborne(unit) && isCarrier(unitAt(state, unit.hex));

export function hasDeckFor(state: Position, aircraft: Unit, hex: Hex): boolean {
  const ship = unitAt(state, hex);
  return (
    isCarrier(ship) &&
    ship.side === aircraft.side &&
    table.carriers.models.includes(modelOf(state, aircraft)) &&
    !parkedOn(state, hex)
  );
}
