import { sides, type Position } from '../../memoir44/index.js';
import { isOnBoard } from '../../memoir44/state.js';
import { inWords, wrap } from '../text.js';
import { SIDE_NAMES } from './names.js';
import { OBJECTIVE_SYMBOL, SIDE_STYLES, TERRAIN_SYMBOLS, UNIT_SYMBOLS } from './symbols.js';

const WIDTH = 79;
const HEADING = 9;

const group = (heading: string, entries: readonly string[]): string[] =>
  wrap(entries, '   ', WIDTH - HEADING).map(
    (line, i) => (i === 0 ? `${heading}:` : '').padEnd(HEADING) + line,
  );

/** The rows of a table that are in use, in the table's order. */
const used = (
  symbols: Readonly<Record<string, string>>,
  present: readonly string[],
  style = (symbol: string): string => symbol,
): string[] =>
  Object.entries(symbols)
    .filter(([id]) => present.includes(id))
    .map(([id, symbol]) => `${style(symbol)} ${inWords(id)}`);

/** Explains the symbols that are on the board, and no others. */
export function legendOf(position: Position, hasObjectives: boolean): string[] {
  const units = position.units.filter(isOnBoard);
  const kinds = position.terrain.flat().map(({ kind }) => kind);
  return [
    ...sides.flatMap((side) => {
      const types = units.filter((unit) => unit.side === side).map(({ type }) => type);
      return group(SIDE_NAMES[side], used(UNIT_SYMBOLS, types, SIDE_STYLES[side]));
    }),
    ...group('Terrain', used(TERRAIN_SYMBOLS, kinds)),
    ...group('Marks', [
      "a unit's number is its figures",
      ...(hasObjectives ? [`${OBJECTIVE_SYMBOL} objective or exit`] : []),
    ]),
  ];
}
