// All that differs between the games: where things lie, and what is in the hand.
import { fulda, memoir44 } from 'hexfront';

export type Point = readonly [x: number, y: number];

export interface Scene {
  /** The hexes or places. One of Fulda's places may cover several cells. */
  spots: { at: number; kind: string; centre: Point; cells: Point[] }[];
  /** A hidden block has no `id`. A piece that is off the board is `at` -1. */
  pieces: { id?: number; at: number; side?: string; size?: number }[];
  hand: readonly string[];
}

/** Columns are doubled, so a hex is 2 wide. */
const pointOf = ({ row, col }: { row: number; col: number }): Point => [col, row * Math.sqrt(3)];

export function memoir44Scene(view: memoir44.ReadonlyView): Scene {
  const { hand, faceUp } = view.players[view.viewer];
  return {
    spots: view.terrain.map((items, at) => {
      const centre = pointOf(memoir44.hexCoordinates(view, at));
      return { at, kind: items.at(-1)?.kind ?? 'clear', centre, cells: [centre] };
    }),
    pieces: view.units.map(({ id, hex: at, side, figures: size }) => ({ id, at, side, size })),
    hand: [...hand, ...faceUp],
  };
}

export function fuldaScene(view: fulda.ReadonlyView): Scene {
  const cellAt = (cell: number) => pointOf(fulda.hexCoordinates(view, cell));
  return {
    spots: fulda.townOf(view).locations.map(({ place: at, kind, anchor, cells }) => {
      const [x, y] = cellAt(anchor);
      // A roof has the cells of the zone below it, so it is drawn small, and to one side.
      const centre: Point = kind === 'roof' ? [x + 0.5, y - 0.5] : [x, y];
      return { at, kind, centre, cells: kind === 'roof' ? [centre] : cells.map(cellAt) };
    }),
    pieces: [
      ...view.blocks.map(({ id, place, side, osl }) => ({ id, at: place, side, size: osl })),
      ...view.hidden.map((at) => ({ at })),
    ],
    hand: view.camps[view.viewer].hand,
  };
}
