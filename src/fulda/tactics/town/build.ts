import { makeGrid } from '../../../core/hex.js';
import { emptyDraft } from './draft.js';
import { addHexes, addOuterWalls, joinHexes, readGround, widthOf } from './ground.js';
import { keepLayout, type LaidSheet } from './layout.js';
import { fail } from './notation.js';
import { cutOpenings, joinZone } from './openings.js';
import { addRoofs, joinRoofs } from './roofs.js';
import { addRooms } from './rooms.js';
import type { Sheet } from './sheet.js';
import type { BuiltTown } from './town.js';
import { addUnderground } from './underground.js';

const MOST_SHEETS = 6;

function layOut(sheets: readonly Sheet[]): LaidSheet[] {
  if (sheets.length < 1 || sheets.length > MOST_SHEETS) {
    fail({ path: 'maps' }, `Expected 1 to ${MOST_SHEETS} maps, but found ${sheets.length}`);
  }
  let offset = 0;
  return sheets.map((sheet, index) => {
    if (sheets.findIndex(({ id }) => id === sheet.id) < index) {
      fail({ path: `${sheet.id}.id` }, `There are two maps ${sheet.id}`);
    }
    const laid = { sheet, offset, rows: sheet.ground.length, columns: widthOf(sheet) };
    offset += laid.columns;
    return laid;
  });
}

/**
 * Lays sheets side by side, from west to east with their north edges in line.
 *
 * @throws `HexfrontError`: `invalid-scenario`, at a place such as `A.buildings[3].doors`.
 */
export function buildTown(sheets: readonly Sheet[]): BuiltTown {
  const laidSheets = layOut(sheets);
  const { offset, columns } = laidSheets.at(-1)!;
  const grid = makeGrid(Math.max(...laidSheets.map(({ rows }) => rows)), 2 * (offset + columns));
  const draft = emptyDraft(grid);
  const sources = laidSheets.map((laid) => ({ grid, laid, path: laid.sheet.id }));

  // Links cross from sheet to sheet, so each stage is done for all before the next.
  for (const source of sources) readGround(draft, source);
  const shells = sources.flatMap((source) => addRooms(draft, source));
  for (const source of sources) addHexes(draft, source);
  for (const source of sources) addOuterWalls(draft, source);
  joinHexes(draft);
  for (const shell of shells) cutOpenings(draft, shell);
  for (const zone of shells.flatMap(({ rooms }) => rooms.flat())) joinZone(draft, zone);
  for (const shell of shells) addRoofs(draft, shell);
  joinRoofs(draft);
  for (const source of sources) addUnderground(draft, source);

  const { symbols, borders, outerWalls, outlooks, roofs, ...town } = draft;
  keepLayout(town, { sheets: laidSheets, symbols, borders, outerWalls, outlooks, roofs });
  return town;
}
