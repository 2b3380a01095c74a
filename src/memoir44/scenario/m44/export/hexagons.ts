import { NOWHERE } from '../../../../core/hex.js';
import { boardOf, makeHexName, parseHexName, type BoardType } from '../../../board/board.js';
import type { HexName } from '../../scenario.js';
import { locate } from '../hexagons.js';
import { asPart, isPiece, listAt, put, type Json } from './json.js';

/** The name of the hex of an entry with `row` and `col`, unless it is off the board. */
export function hexOf(entry: Json, board: BoardType): HexName | undefined {
  const { hex } = locate(asPart(entry), board);
  return hex === NOWHERE ? undefined : makeHexName(boardOf(board), hex);
}

export function placeOf(name: HexName, type: BoardType): { row: number; col: number } | undefined {
  const board = boardOf(type);
  const hex = parseHexName(board, name);
  return hex === NOWHERE ? undefined : { row: board.row[hex]!, col: board.col[hex]! };
}

/** The entries on a board of another size, where each keeps the name of its hex. */
export const resized = (entries: readonly Json[], from: BoardType, to: BoardType): Json[] =>
  entries.flatMap((entry) => {
    const place = placeOf(hexOf(entry, from) ?? '', to);
    return place ? [{ ...entry, ...place }] : [];
  });

/** A file's `board.hexagons`, by hex. A file may list a hex twice, and the later piece counts. */
export class Hexagons {
  private readonly entries: Json[];
  private readonly byHex = new Map<HexName, Json[]>();

  constructor(
    private readonly boardPart: Json,
    private readonly board: BoardType,
  ) {
    this.entries = listAt(boardPart, 'hexagons');
    for (const entry of this.entries) {
      const hex = hexOf(entry, board);
      if (hex !== undefined) this.byHex.set(hex, [...this.entriesOf(hex), entry]);
    }
  }

  hexes(): HexName[] {
    return [...this.byHex.keys()];
  }

  piece(hex: HexName, layer: string): Json | undefined {
    const pieces = this.entriesOf(hex).map((entry) => entry[layer]);
    return pieces.filter(isPiece).at(-1);
  }

  /** Without those that a second entry repeats, which the reader counts once. */
  tags(hex: HexName): Json[] {
    const tags: Json[] = [];
    for (const entry of this.entriesOf(hex)) {
      const earlier = new Set(tags.map((tag) => JSON.stringify(tag)));
      tags.push(...listAt(entry, 'tags').filter((tag) => !earlier.has(JSON.stringify(tag))));
    }
    return tags;
  }

  setTags(hex: HexName, tags: readonly Json[]): void {
    this.set(hex, 'tags', tags.length > 0 ? tags : undefined);
  }

  set(hex: HexName, layer: string, value: unknown): void {
    const entries = this.entriesOf(hex);
    if (value === undefined && !entries.some((entry) => layer in entry)) return;
    const home = entries[0] ?? this.add(hex);
    for (const entry of entries.slice(1)) put(entry, layer, undefined);
    put(home, layer, value);
    if (Object.keys(home).every((key) => key === 'row' || key === 'col')) {
      this.entries.splice(this.entries.indexOf(home), 1);
      this.byHex.set(hex, entries.slice(1));
    }
    this.boardPart.hexagons = this.entries;
  }

  private entriesOf(hex: HexName): Json[] {
    return this.byHex.get(hex) ?? [];
  }

  /** In reading order, as the editor lists them. */
  private add(hex: HexName): Json {
    const entry = placeOf(hex, this.board)!;
    const next = this.entries.findIndex(
      ({ row, col }) => (Number(row) - entry.row || Number(col) - entry.col) > 0,
    );
    this.entries.splice(next < 0 ? this.entries.length : next, 0, entry);
    this.byHex.set(hex, [entry]);
    return entry;
  }
}
