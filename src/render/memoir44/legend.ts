import { sides, type Position } from '../../memoir44/index.js';
import { isOnBoard } from '../../memoir44/state.js';
import { printable, wrap } from '../text.js';
import { SIDES } from './en/names.js';
import type { Key, Sign } from './key.js';
import { OBJECTIVE_SYMBOL, SIDE_STYLES } from './symbols.js';

const WIDTH = 79;
const HEADING = 9;

const group = (heading: string, entries: readonly string[]): string[] =>
  wrap(entries, '   ', WIDTH - HEADING).map(
    (line, i) => (i === 0 ? `${heading}:` : '').padEnd(HEADING) + line,
  );

/** The rows of a table that are in use, in the table's order. */
const used = (
  signs: ReadonlyMap<string, Sign>,
  present: readonly string[],
  style = (symbol: string): string => symbol,
): string[] =>
  [...signs]
    .filter(([id]) => present.includes(id))
    .map(([, { symbol, name }]) => `${style(symbol)} ${printable(name)}`);

/** Explains the symbols that are on the board, and no others. */
export function legendOf(position: Position, key: Key, hasObjectives: boolean): string[] {
  const units = position.units.filter(isOnBoard);
  const kinds = position.terrain.flat().map(({ kind }) => kind);
  return [
    ...sides.flatMap((side) => {
      const types = units.filter((unit) => unit.side === side).map(({ type }) => type);
      return group(SIDES[side], used(key.units, types, SIDE_STYLES[side]));
    }),
    ...group('Terrain', used(key.terrain, kinds)),
    ...group('Marks', [
      "a unit's number is its figures",
      ...(hasObjectives ? [`${OBJECTIVE_SYMBOL} objective or exit`] : []),
    ]),
  ];
}
