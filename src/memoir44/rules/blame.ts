import { OFFICIAL, type RuleId } from '../events.js';
import type { Field } from './field.js';
import type { Layer } from './rule.js';

/** The field as it would be without the rules above a layer. */
export const underLayer = (field: Field, layer: Layer): Field => ({
  state: field.state,
  rng: field.rng,
  rules: layer.rules,
  stack: field.stack,
  plan: field.plan,
  board: field.board,
  land: field.land,
});

/**
 * The rule that makes a question's answer differ from the official one: the last to change it.
 * This is how events name a rule without that rule having to report anything.
 */
export function blame(field: Field, question: (field: Field) => boolean | number | string): RuleId {
  const { layers } = field.stack;
  if (layers.length === 1) return OFFICIAL;
  const answer = question(field);
  if (question(underLayer(field, layers[0]!)) === answer) return OFFICIAL;
  let index = layers.length - 1;
  while (index > 1 && question(underLayer(field, layers[index - 1]!)) === answer) index--;
  return layers[index]!.id;
}
