import type { Field } from '../../rules/field.js';
import type { Rules } from '../../rules/rule.js';
import { isOnBoard, type Unit } from '../../state.js';
import type { AirDropSeams } from './air-drops/rule.js';

/** The seams through which `react` hears of each unit that takes a hex, and survives entering it. */
export function onCapture(
  below: Rules & AirDropSeams,
  react: (field: Field, unit: Unit) => void,
): Pick<Rules & AirDropSeams, 'endanger' | 'afterLanding'> {
  function report(field: Field, unit: Unit): void {
    if (field.state.outcome || !isOnBoard(unit)) return;
    if (field.rules.holdsGround(field, unit)) react(field, unit);
  }

  return {
    endanger(mover, how) {
      below.endanger(mover, how);
      report(mover.field, mover.unit);
    },

    afterLanding(field, unit) {
      below.afterLanding(field, unit);
      report(field, unit);
    },
  };
}
