import table from '../../../../../data/memoir44/expansions/terrain-rules.json';
import type { Hex } from '../../../../core/hex.js';
import { runsTowards } from '../../../board/course.js';
import { featureAt, groundAt, hasTerrain } from '../../../board/landscape.js';
import type { TerrainKind } from '../../../board/terrain-kinds.js';
import type { Field, Ordered } from '../../../rules/field.js';
import { defineMark } from '../../../rules/mark.js';

/** These have no road of their own, and carry on any that leads onto them. */
const CARRIERS: readonly TerrainKind[] = ['bridge', 'bridge-section', 'pontoon', 'level-crossing'];

/** The hexes that an order's move had followed the road for, before it left it or ended. */
export const roadHexes = defineMark('road-hexes', (is) => is.count);

export const isCarrier = (field: Field, hex: Hex): boolean =>
  groundAt(field, hex).kinds.some((kind) => CARRIERS.includes(kind));

export function leadsTo(field: Field, hex: Hex, towards: Hex): boolean {
  const road = featureAt(field, hex, 'road') ?? featureAt(field, hex, 'hill-road');
  return road !== undefined && runsTowards(field.board, road, hex, towards);
}

/** Two level crossings side by side are joined by their railway, not by a road. */
export const carriesOn = (field: Field, from: Hex, to: Hex): boolean =>
  isCarrier(field, from) &&
  isCarrier(field, to) &&
  !(hasTerrain(field, from, 'level-crossing') && hasTerrain(field, to, 'level-crossing'));

/** Whether a road leads onto a carrier, directly or over others. */
export function isReachedByRoad(field: Field, carrier: Hex): boolean {
  const spans = new Set([carrier]);
  for (const hex of spans) {
    for (const next of field.board.neighbours[hex]!) {
      if (leadsTo(field, next, hex)) return true;
      if (carriesOn(field, hex, next)) spans.add(next);
    }
  }
  return false;
}

/** Whether a hex has a road of its own, or carries one. */
export const isOnRoad = (field: Field, hex: Hex): boolean =>
  hasTerrain(field, hex, 'road') ||
  hasTerrain(field, hex, 'hill-road') ||
  hasTerrain(field, hex, 'level-crossing') ||
  (isCarrier(field, hex) && isReachedByRoad(field, hex));

/** The hexes of a unit's move so far that the road has given it. */
export const roadBonus = ({ order }: Ordered): number =>
  roadHexes.get(order) === order.spent ? table.roadBonus : 0;
