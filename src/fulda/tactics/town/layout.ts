import type { Hex } from '../../../core/hex.js';
import type { Sheet } from './sheet.js';
import type { Location, Place, Town } from './town.js';

/** A sheet, and where it lies in the town. */
export interface LaidSheet {
  readonly sheet: Sheet;
  /** The number of cells to the west of it. */
  readonly offset: number;
  readonly rows: number;
  readonly columns: number;
}

/** A side of a cell. */
export interface Hexside {
  readonly cell: Hex;
  readonly direction: number;
}

/** Stands for a link's id where there is none. */
export const NO_LINK = -1;

/** A side of a zone that faces outdoors, seen from its inner cell. */
export interface Outlook extends Hexside {
  /** The wall that must be breached first, or `NO_LINK` for an aperture. */
  readonly wall: number;
}

/** What stands on a hexside. */
export type Border = 'wall' | 'aperture' | 'zone-limit' | 'outer-wall' | 'ladder';

/** The geometry of a town. Only measuring, sight and drawing need it; the rules read the graph. */
export interface Layout {
  readonly sheets: readonly LaidSheet[];
  /** For each cell, its symbol in the sheet's ground. */
  readonly symbols: readonly (string | undefined)[];
  /** By `sideKey`, from both sides. */
  readonly borders: ReadonlyMap<number, Border>;
  /** The link of each outer wall, by `sideKey`, from both sides. */
  readonly outerWalls: ReadonlyMap<number, number>;
  readonly outlooks: ReadonlyMap<Place, readonly Outlook[]>;
  /** The roof above each zone that has one. */
  readonly roofs: ReadonlyMap<Place, Place>;
}

export const sideKey = (cell: Hex, direction: number): number => cell * 6 + direction;

/** Whether a location is an outdoor hex. */
export const isHex = ({ building, kind }: Location): boolean =>
  building === null && kind !== 'underground';

const layouts = new WeakMap<Town, Layout>();

export function keepLayout(town: Town, layout: Layout): void {
  layouts.set(town, layout);
}

/** The geometry of a town that `buildTown` made. */
export const layoutOf = (town: Town): Layout => layouts.get(town)!;
