import { makeBlame, OFFICIAL } from '../../../core/rules/layers.js';
import { emit, type Field } from '../rules/field.js';
import type { Side } from '../../side.js';
import type { Seams } from './seams.js';

const { blame } = makeBlame<Seams, Field>((field, { rules }) => ({ ...field, rules }));

type Question<Answer> = (field: Field) => Answer;

/** The rule that makes an answer differ from the official one, as a field to spread. It is empty if none does. */
export function ruleBehind(
  field: Field,
  question: Question<boolean | number | string>,
): { rule?: string } {
  if (field.stack.layers.length === 1) return {};
  const rule = blame(field, question);
  return rule === OFFICIAL ? {} : { rule };
}

/** Tells a side alone that a rule has changed one of its numbers, since that may rest on its secrets. */
export function reportChange(
  field: Field,
  side: Side,
  what: 'step-cost' | 'activations',
  question: Question<number>,
): void {
  const { rule } = ruleBehind(field, question);
  if (rule === undefined) return;
  emit(field, { type: 'rule-applied', side, rule, what, value: question(field), only: side });
}
