import { sameJson } from '../../../core/commit.js';
import { findHex, NOWHERE, type Hex } from '../../../core/hex.js';
import { whole } from '../../../core/parse.js';
import { boardOf, makeHexName, type BoardType } from '../../board/board.js';
import type { Feature } from '../../board/terrain.js';
import { PRINTED } from '../../tables.js';
import type { HexName } from '../scenario.js';
import type { Marker } from './markers.js';
import type { Part } from './part.js';
import { readTag } from './tags.js';
import { readTile } from './tiles.js';
import { changed, readUnit, type ReadUnit } from './units.js';
import type { Warnings } from './warnings.js';

/** All that a file puts on one hex. */
export interface Contents {
  readonly hex: Hex;
  readonly name: HexName;
  /** Its ground under `ground`, and each overlay under its kind. */
  readonly features: Map<string, Feature>;
  unit?: ReadUnit;
  /** Under a key that is the same for a marker that a second entry repeats. */
  readonly markers: Map<string, Marker>;
}

const TILE_LAYERS = ['terrain', 'rect_terrain', 'obstacle'];
const LAYERS = [...TILE_LAYERS, 'unit', 'tags'];

/** Far wider than any board, so that a piece just off it gets the clearer error. */
const coordinateSchema = whole(-9999, 9999);

/** The hex of an entry with `row` and `col`, which may be `NOWHERE`, and those two. */
export function locate(entry: Part, board: BoardType): { hex: Hex; row: number; col: number } {
  const row = entry.required('row', coordinateSchema);
  const col = entry.required('col', coordinateSchema);
  return { hex: findHex(boardOf(board), row, col), row, col };
}

function replace<T>(entry: Part, earlier: T | undefined, later: T, pieces: 'units' | 'tiles'): T {
  if (earlier !== undefined && !sameJson(earlier, later)) {
    entry.warn({ kind: 'given-twice', pieces });
  }
  return later;
}

/** A ford lies on a river tile in the file, and so has a place of its own until all is read. */
const slotOf = ({ kind }: Feature): string =>
  PRINTED.terrain[kind].overlay || kind === 'ford' ? kind : 'ground';

function addEntry(entry: Part, contents: Contents, board: BoardType): void {
  const { features, markers } = contents;
  const found = [
    ...TILE_LAYERS.filter((key) => entry.has(key)).flatMap((key) => readTile(entry.part(key))),
    ...[...entry.parts('tags')].flatMap((tag) => readTag(tag, contents.name, board)),
  ];
  if (entry.has('unit')) {
    contents.unit = replace(entry, contents.unit, readUnit(entry.part('unit')), 'units');
  }
  // Two like tags in one entry are two medals; in two entries they are one, listed twice.
  const copies = new Map<string, number>();
  for (const marker of found) {
    if (marker.kind === 'feature') {
      const slot = slotOf(marker.feature);
      features.set(slot, replace(entry, features.get(slot), marker.feature, 'tiles'));
      continue;
    }
    const text = JSON.stringify(marker);
    const copy = marker.kind === 'hold' ? (copies.get(text) ?? 0) + 1 : 1;
    copies.set(text, copy);
    markers.set(`${copy} ${text}`, marker);
  }
  entry.finish('hex');
}

/** Puts together the pieces that depend on each other, which may come from several entries. */
function settle(contents: Contents, warnings: Warnings): Contents {
  const { name, features, markers } = contents;
  if (features.has('ford')) features.delete('ground');
  let { unit } = contents;
  for (const marker of markers.values()) {
    if (marker.kind !== 'unit') continue;
    if (!unit) unit = marker.unit;
    else warnings.add({ kind: 'second-unit', type: marker.unit.spec.type }, name);
  }
  for (const marker of markers.values()) {
    if (marker.kind !== 'trait') continue;
    const spec = unit && changed(unit.spec, { traits: { [marker.trait]: true } });
    if (spec) unit = { ...unit, spec };
    else warnings.add({ kind: 'no-unit-for-trait', trait: marker.trait }, name);
  }
  return { ...contents, unit };
}

/** The hexes that a file lists, in reading order, each with all of its entries merged. */
export function readHexagons(boardPart: Part, board: BoardType, warnings: Warnings): Contents[] {
  const found = new Map<Hex, Contents>();
  for (const entry of boardPart.parts('hexagons')) {
    const { hex, row, col } = locate(entry, board);
    if (hex === NOWHERE) {
      if (LAYERS.some((layer) => entry.has(layer))) {
        entry.fail(
          `A piece is off the board: the ${board} board has no hex at row ${row}, col ${col}`,
        );
      }
      for (const key of entry.unread())
        entry.warn({ kind: 'unknown-key-off-board', key, row, col });
      continue;
    }
    const name = makeHexName(boardOf(board), hex);
    if (!found.has(hex)) found.set(hex, { hex, name, features: new Map(), markers: new Map() });
    entry.hex = name;
    addEntry(entry, found.get(hex)!, board);
  }
  return [...found.values()].sort((a, b) => a.hex - b.hex).map((one) => settle(one, warnings));
}
