import type { Side } from '../../side.js';
import { eventActivations } from '../rules/conditions.js';
import type { Field } from '../rules/field.js';
import type { ForceId } from '../scenario/plan-types.js';

/** Whether an event cuts a force's activations. That is a ceiling: no commander or card lifts it. */
export const hasLapsed = (field: Field, side: Side, force: ForceId): boolean =>
  (eventActivations(field, side, force) ?? Infinity) < field.values.activations;

/** An event that sets a force's activations prints how many it has at most, so no card adds to them. */
export const takesMoreActivations = (field: Field, side: Side, force: ForceId): boolean =>
  eventActivations(field, side, force) === null;
