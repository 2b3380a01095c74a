import { OFFICIAL, type RuleId } from '../events.js';
import type { Field } from './field.js';
import type { Layer } from './rule.js';

/** The field as it would be without the rules above a layer. */
export const underLayer = (field: Field, layer: Pick<Layer, 'rules'>): Field => ({
  state: field.state,
  rng: field.rng,
  rules: layer.rules,
  stack: field.stack,
  plan: field.plan,
  board: field.board,
  land: field.land,
});

type Question = (field: Field) => boolean | number | string;

/** The last rule to change a question's answer, even if only back to the official one. */
export function lastToChange(field: Field, question: Question): RuleId {
  const { layers } = field.stack;
  const answer = question(field);
  let index = layers.length - 1;
  while (index > 0 && question(underLayer(field, layers[index - 1]!)) === answer) index--;
  return layers[index]!.id;
}

/**
 * The rule that makes a question's answer differ from the official one. This is how events name a
 * rule without that rule having to report anything.
 */
export function blame(field: Field, question: Question): RuleId {
  const { layers } = field.stack;
  const isOfficial =
    layers.length === 1 || question(underLayer(field, layers[0]!)) === question(field);
  return isOfficial ? OFFICIAL : lastToChange(field, question);
}
