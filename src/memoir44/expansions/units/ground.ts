import type { Hex } from '../../../core/hex.js';
import { stricter } from '../../board/ground.js';
import { groundAt } from '../../board/landscape.js';
import type { TerrainKind } from '../../board/terrain-kinds.js';
import type { Entry } from '../../board/terrain.js';
import type { Actor, Field } from '../../rules/field.js';

export const SEA: readonly TerrainKind[] = ['ocean', 'shore'];

export const isAnyOf = (field: Field, hex: Hex, kinds: readonly TerrainKind[]): boolean =>
  groundAt(field, hex).kinds.some((kind) => kinds.includes(kind));

export const isSea = (field: Field, hex: Hex): boolean => isAnyOf(field, hex, SEA);

/** Whether a hex has a bridge of any kind that still stands. */
export const isBridge = (field: Field, hex: Hex): boolean =>
  groundAt(field, hex).kinds.some((kind) => field.tables.terrain[kind].spansWater);

/** What a hex does to the move of a unit that is at home on some of its kinds: wire still stops it. */
export function entryBesides({ field, arm }: Actor, to: Hex, home: readonly TerrainKind[]): Entry {
  let entry: Entry = 'free';
  for (const kind of groundAt(field, to).kinds) {
    if (!home.includes(kind)) entry = stricter(entry, field.tables.terrain[kind].entry[arm]);
  }
  return entry;
}
