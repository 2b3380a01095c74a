import { sides, type Position } from '../../memoir44/index.js';
import { isOnBoard } from '../../memoir44/state.js';
import { wrap } from '../text.js';
import { SIDES, UNITS } from './en/names.js';
import { TERRAIN } from './en/terrain.js';
import type { Table } from './phrasebook.js';
import { OBJECTIVE_SYMBOL, SIDE_STYLES, TERRAIN_SYMBOLS, UNIT_SYMBOLS } from './symbols.js';

const WIDTH = 79;
const HEADING = 9;

const group = (heading: string, entries: readonly string[]): string[] =>
  wrap(entries, '   ', WIDTH - HEADING).map(
    (line, i) => (i === 0 ? `${heading}:` : '').padEnd(HEADING) + line,
  );

/** The rows of a table that are in use, in the table's order. */
const used = <Id extends string>(
  symbols: Table<Id>,
  names: Table<Id>,
  present: readonly Id[],
  style = (symbol: string): string => symbol,
): string[] =>
  (Object.keys(symbols) as Id[])
    .filter((id) => present.includes(id))
    .map((id) => `${style(symbols[id])} ${names[id]}`);

/** Explains the symbols that are on the board, and no others. */
export function legendOf(position: Position, hasObjectives: boolean): string[] {
  const units = position.units.filter(isOnBoard);
  const kinds = position.terrain.flat().map(({ kind }) => kind);
  return [
    ...sides.flatMap((side) => {
      const types = units.filter((unit) => unit.side === side).map(({ type }) => type);
      return group(SIDES[side], used(UNIT_SYMBOLS, UNITS, types, SIDE_STYLES[side]));
    }),
    ...group('Terrain', used(TERRAIN_SYMBOLS, TERRAIN, kinds)),
    ...group('Marks', [
      "a unit's number is its figures",
      ...(hasObjectives ? [`${OBJECTIVE_SYMBOL} objective or exit`] : []),
    ]),
  ];
}
