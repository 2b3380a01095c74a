import { HexfrontError } from '../../core/errors.js';
import { findHex, NOWHERE, type Hex } from '../../core/hex.js';
import { quote } from '../../core/suggest.js';
import {
  BOARD_TYPES,
  boardOf,
  makeHexName,
  parseHexName,
  type Board,
  type BoardType,
} from '../board/board.js';
import { requirePosition } from '../game/fields.js';
import type { Scenario } from '../scenario/scenario.js';
import { unitAt as occupantOf, type Position, type Unit } from '../state.js';

/** Whether a query was given a scenario in place of a state or a view. */
export const isScenario = (given: Position | Scenario): given is Scenario =>
  BOARD_TYPES.includes((given as Scenario | undefined)?.board as BoardType);

function boardFor(state: Position | Scenario): Board {
  if (isScenario(state)) return boardOf(state.board);
  requirePosition(state);
  return boardOf(state.scenario.board);
}

function notOnBoard(what: string): never {
  throw new HexfrontError('invalid-argument', `There is no hex ${what} on this board`);
}

export function requireHex(state: Position | Scenario, hex: Hex): void {
  if (typeof hex !== 'number' || boardFor(state).row[hex] === undefined) notOnBoard(quote(hex));
}

/** The hex at these `.m44` coordinates, whose columns are doubled. It throws if there is none. */
export function hexAt(state: Position | Scenario, row: number, col: number): Hex {
  const hex = Number.isInteger(col) ? findHex(boardFor(state), row, col) : NOWHERE;
  return hex === NOWHERE ? notOnBoard(`at row ${quote(row)}, col ${quote(col)}`) : hex;
}

/** A hex's `.m44` coordinates. */
export function hexCoordinates(
  state: Position | Scenario,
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
export function hexName(state: Position | Scenario, hex: Hex): string {
  requireHex(state, hex);
  return makeHexName(boardFor(state), hex);
}

/** The hex with that printed name. It throws if there is none. */
export function hexNamed(state: Position | Scenario, name: string): Hex {
  const hex = typeof name === 'string' ? parseHexName(boardFor(state), name) : NOWHERE;
  return hex === NOWHERE ? notOnBoard(quote(name)) : hex;
}

/** The unit that stands on a hex, or `null`. */
export function unitAt(state: Position, hex: Hex): Unit | null {
  requirePosition(state);
  requireHex(state, hex);
  return occupantOf(state, hex);
}
