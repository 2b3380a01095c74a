import { undrafted } from '../../core/drafts.js';
import { hashOf, unordered } from '../../core/hash.js';
import { remembered } from '../../core/remembered.js';
import { cloneState } from '../clone.js';
import type { Catalogue } from '../game/catalogue.js';
import { fieldOf, requirePosition } from '../game/fields.js';
import type { Field } from '../rules/field.js';
import { NO_MARKS, type Marks, type Position } from '../state.js';

/** For the large branches, which are frozen and seldom replaced. */
const hashOnce = remembered<object, string>(hashOf);

const inAnyOrder = ({ stack }: Field, marks: Marks): Marks =>
  marks === NO_MARKS
    ? marks
    : Object.fromEntries(
        Object.entries(marks).map(([name, value]) => [
          name,
          stack.marks.get(name)?.isSet ? unordered(value as unknown[]) : value,
        ]),
      );

export function hash(catalogue: Catalogue, position: Position): string {
  requirePosition(position);
  const field = fieldOf(catalogue, cloneState(undrafted(position)));
  const { state } = field;
  field.rules.sortLists(field);
  for (const marked of [state, ...state.units]) marked.marks = inAnyOrder(field, marked.marks);
  state.orders.sort((a, b) => a.unit - b.unit);
  return hashOf({
    ...state,
    scenario: hashOnce(state.scenario),
    terrain: hashOnce(state.terrain),
    // The rest of a unit follows from the scenario, unless it has arrived since.
    units: state.units.map((unit) =>
      unit.id < field.plan.units.length ? [unit.hex, unit.figures, unit.marks] : unit,
    ),
    events: undefined,
  });
}
