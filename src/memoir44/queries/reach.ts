import type { Hex } from '../../core/hex.js';
import { destinations } from '../board/paths.js';
import type { Catalogue } from '../game/catalogue.js';
import { laidOut } from '../game/create.js';
import { readField } from '../game/fields.js';
import { actorWith, type Field } from '../rules/field.js';
import type { Scenario } from '../scenario/scenario.js';
import { unitAt, type Position } from '../state.js';
import { isScenario, requireHex } from './hexes.js';

const fieldFor = (catalogue: Catalogue, given: Position | Scenario): Field =>
  isScenario(given) ? laidOut(catalogue, given) : readField(catalogue, given);

export function reachable(catalogue: Catalogue, state: Position | Scenario, hex: Hex): Hex[] {
  requireHex(state, hex);
  const field = fieldFor(catalogue, state);
  const unit = unitAt(field.state, hex);
  if (!unit) return [];
  const order = field.rules.makeOrder(field, unit, null);
  return order.mayMove ? destinations(actorWith(field, unit, order)).sort((a, b) => a - b) : [];
}

export function hasLineOfSight(
  catalogue: Catalogue,
  state: Position | Scenario,
  a: Hex,
  b: Hex,
): boolean {
  requireHex(state, a);
  requireHex(state, b);
  const field = fieldFor(catalogue, state);
  return field.rules.sees(field, a, b);
}
