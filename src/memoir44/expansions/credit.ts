import { OFFICIAL, type RuleId } from '../events.js';
import { blame } from '../rules/blame.js';
import type { Field } from '../rules/field.js';

/** The rule that changed the answer of one of an add-on's seams, or else the add-on itself. */
export function credit(
  field: Field,
  addOn: RuleId,
  question: (field: Field) => boolean | number,
): RuleId {
  const changer = blame(field, question);
  return changer === OFFICIAL ? addOn : changer;
}
