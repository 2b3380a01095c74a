import { SIDES, type Side } from '../../side.js';
import { isDummy, isOnMap, locationOf, type Field } from '../rules/field.js';
import { campOf, type Block, type Position } from '../state.js';

type Control = Position['control'];

/** The defender starts in control of the buildings of its set-up areas. */
export function openingControl(field: Field): Control {
  const { forces, defender } = field.plan;
  const control: Record<string, Side> = {};
  for (const { side, setUp } of forces) {
    for (const place of side === defender ? setUp : []) {
      const { building } = locationOf(field, place);
      if (building !== null) control[building] = defender;
    }
  }
  return control;
}

/** A building goes to the only side in it, to nobody if both are, and stays as it was if empty. */
function nextControl(field: Field, before: Control, counts: (block: Block) => boolean): Control {
  const present = new Map<string, Side | null>();
  for (const block of field.state.blocks) {
    const building =
      isOnMap(block) && counts(block) ? locationOf(field, block.place).building : null;
    if (building !== null)
      present.set(
        building,
        present.has(building) && present.get(building) !== block.side ? null : block.side,
      );
  }
  if ([...present].every(([building, side]) => (before[building] ?? null) === side)) return before;
  const held = [...new Map([...Object.entries(before), ...present])].filter(
    ([, side]) => side !== null,
  );
  return Object.fromEntries(held.sort(([a], [b]) => (a < b ? -1 : 1))) as Control;
}

export function updateControl(field: Field): void {
  const { state } = field;
  state.control = nextControl(field, state.control, (block) => !isDummy(field, block));
  for (const side of SIDES) {
    const camp = campOf(state, side);
    camp.control = nextControl(
      field,
      camp.control,
      (block) => block.side !== side || !isDummy(field, block),
    );
  }
}
