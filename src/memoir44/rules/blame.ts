import { makeBlame } from '../../core/rules/layers.js';
import type { Field } from './field.js';
import type { Layer, Rules } from './rule.js';

/** The field as it would be without the rules above a layer. */
export const underLayer = (field: Field, layer: Pick<Layer, 'rules'>): Field => ({
  state: field.state,
  rng: field.rng,
  rules: layer.rules,
  stack: field.stack,
  plan: field.plan,
  board: field.board,
  tables: field.tables,
  context: field.context,
  land: field.land,
});

export const { blame, lastToChange } = makeBlame<Rules, Field>(underLayer);
