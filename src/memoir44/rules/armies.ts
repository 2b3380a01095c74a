import type { Side } from '../side.js';
import type { Position, Unit, UnitId } from '../state.js';

// A unit never changes sides, and new ones only join the end, so one list is sorted once.
let sorted: readonly Unit[] = [];
let count = 0;
let allies: UnitId[] = [];
let axis: UnitId[] = [];

function sortUnits(units: readonly Unit[]): void {
  [sorted, count, allies, axis] = [units, units.length, [], []];
  for (let id = 0; id < count; id++) (units[id]!.side === 'allies' ? allies : axis).push(id);
}

/** The ids of a side's units, in order, those out of play included. */
export function armyOf({ units }: Position, side: Side): readonly UnitId[] {
  if (units !== sorted || units.length !== count) sortUnits(units);
  return side === 'allies' ? allies : axis;
}
