import * as v from 'valibot';
import { undrafted } from '../../core/drafts.js';
import { isFileContents, readJson } from '../../core/json.js';
import { checkFormat, parseWith, word } from '../../core/parse.js';
import { printJson } from '../../core/print-json.js';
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

/** The text of a scenario file, with one piece a line, for people to edit. */
export const makeScenarioJson = (scenario: Scenario): string =>
  printJson(parseScenario(scenario), {
    staysOnLine: (_line, inList) => inList,
    escapesInvisible: true,
  });
