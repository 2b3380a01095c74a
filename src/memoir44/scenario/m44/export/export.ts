import * as v from 'valibot';
import { deepFreeze, sameJson } from '../../../../core/commit.js';
import { readEditedJson } from '../../../../core/duplicate-keys.js';
import { textOf, type FileContents } from '../../../../core/json.js';
import { fields, parseWith } from '../../../../core/parse.js';
import { parseScenario } from '../../parse.js';
import type { Scenario } from '../../scenario.js';
import { isTrusted } from '../../trusted.js';
import { importM44 } from '../import.js';
import { differences, withoutDefaults } from './differences.js';
import { blankFile, writeHeader } from './header.js';
import { Hexagons, resized } from './hexagons.js';
import { listAt, objectAt, type Json } from './json.js';
import { writeOptions } from './options.js';
import { writeLabels, writeProse } from './prose.js';
import { writeTags } from './tags.js';
import { writeTiles } from './tiles.js';
import { writeUnits } from './units.js';
import { lossAt, type ExportWarning } from './warnings.js';

/** A `.m44` file, and what of the scenario it does not hold. */
export interface ExportResult {
  /** The contents of the file. Save it as UTF-8. */
  readonly text: string;
  /** Each way in which the file reads back otherwise. It is empty if the file holds everything. */
  readonly warnings: readonly ExportWarning[];
}

const optionsSchema = v.optional(fields({ original: v.optional(v.unknown()) }), {});

/**
 * One part of a file can change how another reads, as British figures switch on their nation's
 * rule. So the pieces go first, and each round starts from what the file then reads as.
 */
const PIECES = [writeHeader, writeProse, writeLabels, writeTiles, writeUnits, writeTags];
const ROUNDS = [PIECES, [...PIECES, writeOptions], [writeHeader, writeTiles, writeOptions]];

const readBack = (file: Json): Scenario =>
  withoutDefaults(importM44(JSON.stringify(file)).scenario);

/** Moves the pieces to the rows that their names have on a board of another size. */
function resize(file: Json, held: Scenario, wanted: Scenario, warnings: ExportWarning[]): void {
  const board = objectAt(file, 'board');
  for (const key of ['hexagons', 'labels']) {
    const entries = listAt(board, key);
    const kept = resized(entries, held.board, wanted.board);
    board[key] = kept;
    if (kept.length === entries.length) continue;
    const count = entries.length - kept.length;
    warnings.push(lossAt({ kind: 'off-new-board', count }, `board.${key}`));
  }
}

/** The text of a file, indented and ended as `model` is. The editor uses tabs, and no last line end. */
function print(file: Json, model = ''): string {
  const indent = /^[ \t]+(?=")/m.exec(model)?.[0] ?? '\t';
  return JSON.stringify(file, null, indent) + (model.endsWith('\n') ? '\n' : '');
}

/**
 * Writes a scenario as a file of the scenario editor. Given the `original` that it was read from,
 * it rewrites only what differs, and so keeps all that a scenario does not model. Whatever the
 * format cannot hold is a warning.
 *
 * @throws `HexfrontError`, naming the cause and the place, if the scenario is invalid, or if the
 * original is damaged or is not `.m44`.
 */
export function exportM44(
  scenario: Scenario,
  options?: {
    /** The text or bytes of the `.m44` file that the scenario came from. */
    readonly original?: string | Uint8Array | ArrayBuffer;
  },
): ExportResult {
  const { original } = parseWith(optionsSchema, options, 'invalid-argument', 'options');
  // A scenario that another game has checked may have pieces of its own, which become warnings.
  const wanted = withoutDefaults(isTrusted(scenario) ? scenario : parseScenario(scenario));
  const source =
    original === undefined ? print(blankFile(wanted)) : textOf(original as FileContents);
  let held = withoutDefaults(importM44(source).scenario);
  const { value, warnings: duplicates } = readEditedJson(source);
  const file = value as Json;
  const warnings: ExportWarning[] = [];

  for (const writers of ROUNDS) {
    if (differences(wanted, held).length === 0) break;
    const resizes = held.board !== wanted.board;
    if (resizes) resize(file, held, wanted, warnings);
    const hexagons = new Hexagons(objectAt(file, 'board'), wanted.board);
    const draft = { file, hexagons, held, wanted, warnings };
    for (const write of writers) write(draft);
    // An option may name a hex that the new board lacks, and must go before the file is read.
    if (resizes) writeOptions(draft);
    held = readBack(file);
  }

  const isUntouched = sameJson(file, JSON.parse(source));
  for (const { message } of isUntouched ? [] : duplicates) {
    warnings.push({ code: 'original-lost', message, place: '' });
  }
  return deepFreeze({
    text: isUntouched ? source : print(file, source),
    warnings: [...differences(wanted, held), ...warnings],
  });
}
