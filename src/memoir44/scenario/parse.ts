import * as v from 'valibot';
import { undrafted } from '../../core/drafts.js';
import { isFileContents, readJson } from '../../core/json.js';
import { checkFormat, parseWith, word } from '../../core/parse.js';
import { printJson } from '../../core/print-json.js';
import { remembered } from '../../core/remembered.js';
import { BOARD_TYPES, type BoardType } from '../board/board.js';
import { PRINTED, type Tables } from '../tables.js';
import { ALL_TERMS_CHECKS, type TermsCheck } from './terms-checks.js';
import { checkConsistency } from './consistency.js';
import type { Scenario } from './scenario.js';
import { SCENARIO_FORMAT, SCENARIO_VERSION, scenarioSchema } from './schema.js';
import { isTrusted, trust } from './trusted.js';
import { allUnits } from './uses.js';

const boardSchema = v.object({ board: word(BOARD_TYPES) });
const schemasFor = remembered<
  Tables,
  Partial<Record<BoardType, v.GenericSchema<unknown, Scenario>>>
>(() => ({}));

/** Another game, with other unit types or terrain, may have been the one to check a scenario. */
const hasOnlyPiecesOf = ({ units, terrain }: Tables, scenario: Scenario): boolean =>
  allUnits(scenario).every(({ type }) => type in units) &&
  scenario.terrain.every(({ kind }) => kind in terrain);

function parseFormat(given: unknown, tables: Tables): Scenario {
  const input = undrafted(given);
  if (isTrusted(input) && hasOnlyPiecesOf(tables, input)) return input;
  const value = isFileContents(input) ? readJson(input) : input;
  checkFormat(value, SCENARIO_FORMAT, SCENARIO_VERSION);
  const { board } = parseWith(boardSchema, value, 'invalid-scenario');
  const schema = (schemasFor(tables)[board] ??= scenarioSchema(board, tables));
  const parsed = parseWith(schema, value, 'invalid-scenario');
  checkConsistency(parsed, tables);
  // The trip through JSON drops every key whose value is undefined.
  return trust(JSON.parse(JSON.stringify({ ...parsed, $schema: undefined })) as Scenario);
}

/**
 * The frozen, canonical copy of a scenario whose pieces are all in those tables. Even a trusted one
 * is put to the `checks`, since the game that made it may have lacked their add-ons.
 */
export function parseForGame(
  given: unknown,
  tables: Tables,
  checks: readonly TermsCheck[],
): Scenario {
  const scenario = parseFormat(given, tables);
  for (const check of checks) check(scenario, tables);
  return scenario;
}

export const parseScenario = (given: unknown, tables = PRINTED): Scenario =>
  parseForGame(given, tables, ALL_TERMS_CHECKS);

/** The text of a scenario file, with one piece a line, for people to edit. */
export const makeScenarioJson = (scenario: Scenario): string =>
  printJson(isTrusted(scenario) ? scenario : parseScenario(scenario), {
    staysOnLine: (_line, inList) => inList,
    escapesInvisible: true,
  });
