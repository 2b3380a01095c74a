import { HexfrontError } from '../../core/errors.js';
import { findHex, NOWHERE, type Hex } from '../../core/hex.js';
import { quote } from '../../core/suggest.js';
import { boardOf, makeHexName, parseHexName, type Board } from '../board/board.js';
import { requirePosition } from '../game/fields.js';
import { unitAt as occupantOf, type Position, type Unit } from '../state.js';

function boardFor(state: Position): Board {
  requirePosition(state);
  return boardOf(state.scenario.board);
}

function notOnBoard(what: string): never {
  throw new HexfrontError('invalid-argument', `There is no hex ${what} on this board`);
}

export function requireHex(state: Position, hex: Hex): void {
  if (typeof hex !== 'number' || boardFor(state).row[hex] === undefined) notOnBoard(quote(hex));
}

/** The hex at these `.m44` coordinates, whose columns are doubled. It throws if there is none. */
export function hexAt(state: Position, row: number, col: number): Hex {
  const hex = Number.isInteger(col) ? findHex(boardFor(state), row, col) : NOWHERE;
  return hex === NOWHERE ? notOnBoard(`at row ${quote(row)}, col ${quote(col)}`) : hex;
}

/** A hex's `.m44` coordinates. */
export function hexCoordinates(
  state: Position,
  hex: Hex,
): {
  /** From 0, at the top. */
  row: number;
  /** From 0, at the left. It is doubled: even in the even rows, and odd in the others. */
  col: number;
} {
  requireHex(state, hex);
  const { row, col } = boardFor(state);
  return { row: row[hex]!, col: col[hex]! };
}

/** A hex's printed name, such as `G5`. */
export function hexName(state: Position, hex: Hex): string {
  requireHex(state, hex);
  return makeHexName(boardFor(state), hex);
}

/** The hex with that printed name. It throws if there is none. */
export function hexNamed(state: Position, name: string): Hex {
  const hex = typeof name === 'string' ? parseHexName(boardFor(state), name) : NOWHERE;
  return hex === NOWHERE ? notOnBoard(quote(name)) : hex;
}

/** The unit that stands on a hex, or `null`. */
export function unitAt(state: Position, hex: Hex): Unit | null {
  requireHex(state, hex);
  return occupantOf(state, hex);
}
