import * as v from 'valibot';
import { undrafted } from '../../core/drafts.js';
import { isFileContents, readJson } from '../../core/json.js';
import { checkFormat, isRecord, parseWith, word } from '../../core/parse.js';
import { BOARD_TYPES, type BoardType } from '../board/board.js';
import { checkConsistency } from './consistency.js';
import type { Scenario } from './scenario.js';
import { SCENARIO_FORMAT, SCENARIO_VERSION, scenarioSchema } from './schema.js';
import { isTrusted, trust } from './trusted.js';

const boardSchema = v.object({ board: word(BOARD_TYPES) });
const schemas: Partial<Record<BoardType, v.GenericSchema<unknown, Scenario>>> = {};

/**
 * Checks a scenario in our own format, given as text, bytes or an object, and returns a frozen,
 * canonical copy. A scenario that the library made is returned as it is.
 *
 * @throws `HexfrontError`, naming the cause and the place.
 */
export function parseScenario(given: unknown): Scenario {
  const input = undrafted(given);
  if (isTrusted(input)) return input;
  const value = isFileContents(input) ? readJson(input) : input;
  checkFormat(value, SCENARIO_FORMAT, SCENARIO_VERSION);
  const { board } = parseWith(boardSchema, value, 'invalid-scenario');
  const parsed = parseWith((schemas[board] ??= scenarioSchema(board)), value, 'invalid-scenario');
  checkConsistency(parsed);
  // The trip through JSON drops every key whose value is undefined.
  return trust(JSON.parse(JSON.stringify({ ...parsed, $schema: undefined })) as Scenario);
}

/** JSON allows invisible characters as they are, but an editor or a terminal would hide them. */
const escapeInvisible = (json: string): string =>
  json.replace(/[\p{Cf}\p{Zl}\p{Zp}]/gu, (character) =>
    character.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`),
  );

function makeLine(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(makeLine).join(', ')}]`;
  if (!isRecord(value)) return escapeInvisible(JSON.stringify(value));
  const pairs = Object.entries(value).map(([key, item]) => `"${key}": ${makeLine(item)}`);
  return pairs.length === 0 ? '{}' : `{ ${pairs.join(', ')} }`;
}

/** Objects and lists take a line for each entry, but an item of a list stays on its one line. */
function makeBlock(value: unknown, indent: string): string {
  if (typeof value !== 'object' || value === null) return makeLine(value);
  const inner = `${indent}  `;
  const lines = Array.isArray(value)
    ? value.map(makeLine)
    : Object.entries(value).map(([key, item]) => `"${key}": ${makeBlock(item, inner)}`);
  if (lines.length === 0) return makeLine(value);
  const [open, close] = Array.isArray(value) ? '[]' : '{}';
  return `${open}\n${inner}${lines.join(`,\n${inner}`)}\n${indent}${close}`;
}

/** The text of a scenario file, with one piece a line, for people to edit. */
export const makeScenarioJson = (scenario: Scenario): string =>
  `${makeBlock(parseScenario(scenario), '')}\n`;
