import { sameJson } from '../../../core/commit.js';
import { findHex, NOWHERE, type Hex } from '../../../core/hex.js';
import { whole } from '../../../core/parse.js';
import { boardOf, makeHexName, type BoardType } from '../../board/board.js';
import { TERRAIN, type Feature } from '../../board/terrain.js';
import type { HexName } from '../scenario.js';
import type { Part } from './part.js';
import { readTag, type Marker } from './tags.js';
import { readTile } from './tiles.js';
import { readUnit, type ReadUnit } from './units.js';

/** All that a file puts on one hex. */
export interface Contents {
  readonly hex: Hex;
  readonly name: HexName;
  /** Its ground under `ground`, and each overlay under its kind. */
  readonly features: Map<string, Feature>;
  unit?: ReadUnit;
  /** Under a key that is the same for a tag that a second entry repeats. */
  readonly markers: Map<string, Marker>;
}

const TILE_LAYERS = ['terrain', 'rect_terrain', 'obstacle'];
const LAYERS = [...TILE_LAYERS, 'unit', 'tags'];

/** Far wider than any board, so that a piece just off it gets the clearer error. */
const coordinateSchema = whole(-9999, 9999);

/** The hex of an entry with `row` and `col`, which may be `NOWHERE`, and those in words. */
export function locate(entry: Part, board: BoardType): { hex: Hex; where: string } {
  const row = entry.required('row', coordinateSchema);
  const col = entry.required('col', coordinateSchema);
  return { hex: findHex(boardOf(board), row, col), where: `row ${row}, col ${col}` };
}

function replace<T>(entry: Part, earlier: T | undefined, later: T, what: string): T {
  if (earlier !== undefined && !sameJson(earlier, later)) {
    entry.warn('conflicting-hex', `The hex is given two different ${what}, so the later is kept`);
  }
  return later;
}

function addEntry(entry: Part, contents: Contents, board: BoardType): void {
  const { features, markers } = contents;
  for (const layer of TILE_LAYERS.filter((key) => entry.has(key))) {
    for (const feature of readTile(entry.part(layer))) {
      const slot = TERRAIN[feature.kind].overlay ? feature.kind : 'ground';
      features.set(slot, replace(entry, features.get(slot), feature, 'tiles'));
    }
  }
  if (entry.has('unit')) {
    contents.unit = replace(entry, contents.unit, readUnit(entry.part('unit')), 'units');
  }
  // Two like tags in one entry are two medals; in two entries they are one, listed twice.
  const copies = new Map<string, number>();
  for (const tag of entry.parts('tags')) {
    const marker = readTag(tag, contents.name, board);
    if (marker === undefined) continue;
    const text = JSON.stringify(marker);
    const copy = (copies.get(text) ?? 0) + 1;
    copies.set(text, copy);
    markers.set(`${copy} ${text}`, marker);
  }
  entry.finish('the hex');
}

/** The hexes that a file lists, in reading order, each with all of its entries merged. */
export function readHexagons(boardPart: Part, board: BoardType): Contents[] {
  const found = new Map<Hex, Contents>();
  for (const entry of boardPart.parts('hexagons')) {
    const { hex, where } = locate(entry, board);
    if (hex === NOWHERE) {
      if (LAYERS.some((layer) => entry.has(layer))) {
        entry.fail(`A piece is off the board: the ${board} board has no hex at ${where}`);
      }
      entry.finish(`the entry at ${where}`);
      continue;
    }
    const name = makeHexName(boardOf(board), hex);
    if (!found.has(hex)) found.set(hex, { hex, name, features: new Map(), markers: new Map() });
    entry.hex = name;
    addEntry(entry, found.get(hex)!, board);
  }
  return [...found.values()].sort((a, b) => a.hex - b.hex);
}
