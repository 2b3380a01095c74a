import type { Hex } from '../../core/hex.js';
import { destinations } from '../board/paths.js';
import type { Catalogue } from '../game/catalogue.js';
import { readField } from '../game/fields.js';
import { actorWith } from '../rules/field.js';
import { unitAt, type Position } from '../state.js';
import { requireHex } from './hexes.js';

export function reachable(catalogue: Catalogue, state: Position, hex: Hex): Hex[] {
  requireHex(state, hex);
  const field = readField(catalogue, state);
  const unit = unitAt(field.state, hex);
  if (!unit) return [];
  const order = field.rules.makeOrder(field, unit, null);
  return order.mayMove ? destinations(actorWith(field, unit, order)).sort((a, b) => a - b) : [];
}

export function hasLineOfSight(catalogue: Catalogue, state: Position, a: Hex, b: Hex): boolean {
  requireHex(state, a);
  requireHex(state, b);
  const field = readField(catalogue, state);
  return field.rules.sees(field, a, b);
}
