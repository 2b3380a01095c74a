import type { Context } from '../../memoir44/rules/context.js';
import { enemyOf, SIDES, type Side } from '../../memoir44/side.js';
import type { Unit, View } from '../../memoir44/state.js';

/** A view, with each unit in a slot of its side. */
export interface Scene {
  readonly view: View;
  readonly own: readonly (Unit | undefined)[];
  readonly enemy: readonly (Unit | undefined)[];
  /** By a unit's id, its slot, if it has one. */
  readonly slotOf: readonly (number | undefined)[];
}

/** Each sortie makes a new unit, so later aircraft take the slots of those that have gone. */
const AIRCRAFT_SLOTS = 2;

function arrivalsOf({ scenario, stack }: Context, side: Side): number {
  const { airDrops, armourBreakthrough, reinforcements, supplyTrain } = scenario.specialRules ?? {};
  const ofSide = <T extends { readonly side: Side }>(terms: readonly T[] = []) =>
    terms.filter((term) => term.side === side);
  const flies = stack.layers.some(({ rule }) => rule?.id === 'air-sorties');
  return (
    [...ofSide(airDrops), ...ofSide(armourBreakthrough)].reduce((n, { count }) => n + count, 0) +
    ofSide(reinforcements).flatMap(({ units = [] }) => units).length +
    (supplyTrain?.length ?? 0) +
    (flies ? AIRCRAFT_SLOTS : 0)
  );
}

/** The slots that a side has: enough for the larger army, with all that may join it. */
export const slotCount = (context: Context): number =>
  Math.max(
    ...SIDES.map(
      (side) =>
        context.plan.units.filter((unit) => unit.side === side).length + arrivalsOf(context, side),
    ),
  );

/** Units take the slots in the order of their ids. Once all are given, a newcomer takes a fallen unit's. */
function slotsOf({ units }: View, side: Side, count: number): Unit[] {
  const slots: Unit[] = [];
  for (const unit of units) {
    if (unit.side !== side) continue;
    if (slots.length < count) slots.push(unit);
    else if (unit.figures > 0) {
      let free = slots.findIndex(({ figures }) => figures === 0);
      if (free < 0 && unit.hex >= 0) free = slots.findIndex(({ hex }) => hex < 0);
      if (free >= 0) slots[free] = unit;
    }
  }
  return slots;
}

export function sceneOf(view: View, slots: number): Scene {
  const own = slotsOf(view, view.viewer, slots);
  const enemy = slotsOf(view, enemyOf(view.viewer), slots);
  const slotOf: number[] = [];
  for (const army of [own, enemy]) army.forEach(({ id }, slot) => (slotOf[id] = slot));
  return { view, own, enemy, slotOf };
}
