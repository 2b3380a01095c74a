import { deepFreeze } from '../../../core/commit.js';
import {
  mentioningDuplicates,
  readEditedJson,
  type EditedJson,
} from '../../../core/duplicate-keys.js';
import { HexfrontError } from '../../../core/errors.js';
import { isRecord, word } from '../../../core/parse.js';
import { BOARD_FACES } from '../../board/board.js';
import type { ImportOptions } from '../amend.js';
import { parseScenario } from '../parse.js';
import { amendByProse, type Suggestion } from '../prose/suggestions.js';
import { unnamedCommonwealth } from '../prose/unnamed-rules.js';
import type { Scenario } from '../scenario.js';
import { SCENARIO_FORMAT, SCENARIO_VERSION } from '../schema.js';
import { readArmies } from './armies.js';
import { readHexagons } from './hexagons.js';
import { gatherObjectives, readVictory } from './objectives.js';
import { applyOptions } from './options.js';
import { Part } from './part.js';
import { readLabels, readProse, readRuleProse } from './prose.js';
import { gatherRules } from './site-rules.js';
import { TABLES } from './tables.js';
import { readDate } from './theatre.js';
import { boardWarnings, Warnings, type ImportWarning } from './warnings.js';

export type { ImportWarning } from './warnings.js';

/** A scenario, and what its file held that it does not. */
export interface ImportResult {
  /** Checked and frozen, with the options applied. Pass it to `createGame`. */
  readonly scenario: Scenario;
  /** What was left out or guessed. It is empty if the whole file was understood. */
  readonly warnings: readonly ImportWarning[];
  /** Options for the rules that a `.m44` file has only in prose. None is applied without `accept`. */
  readonly suggestions: readonly Suggestion[];
}

/** Whether parsed JSON is meant as a `.m44` file. It may still be a damaged one. */
export const isM44 = (value: unknown): boolean =>
  isRecord(value) &&
  (isRecord(value.game_info) || (isRecord(value.board) && 'hexagons' in value.board));

const unlessEmpty = <T>(list: T[]): T[] | undefined => (list.length > 0 ? list : undefined);

/** `importM44` for JSON that is already parsed, with the warnings that its text gave. */
export function convertM44(
  { value, warnings: ofText }: EditedJson,
  options?: ImportOptions,
): ImportResult {
  if (!isM44(value)) {
    const cause = 'This is not a .m44 scenario: it has no "game_info" and no "board.hexagons"';
    throw new HexfrontError('wrong-format', cause);
  }
  const warnings = new Warnings();
  const file = new Part(value, '', warnings);
  const [info, boardPart] = [file.part('game_info'), file.part('board')];
  const board = TABLES.boards[boardPart.required('type', word(Object.keys(TABLES.boards)))]!;
  const hexes = readHexagons(boardPart, board, warnings);
  const face = boardPart.required('face', word(BOARD_FACES));
  const { enlist, ...armies } = readArmies(info, hexes, { board, face }, warnings);

  let scenario: Scenario = {
    format: SCENARIO_FORMAT,
    version: SCENARIO_VERSION,
    ...readProse(file),
    date: readDate(info, face),
    board,
    face,
    ...armies,
    terrain: hexes.flatMap(({ name, features }) =>
      [...features.values()].map((feature) => ({ hex: name, ...feature })),
    ),
    objectives: unlessEmpty([
      ...gatherObjectives({ board, top: armies.top }, hexes, warnings),
      ...readVictory(info, board),
    ]),
    labels: unlessEmpty(readLabels(boardPart, board)),
  };
  scenario = { ...scenario, specialRules: gatherRules(scenario, hexes, warnings) };
  if (board === 'overlord')
    scenario = { ...scenario, specialRules: { ...scenario.specialRules, overlord: true } };
  // Some files have their options one level too high.
  const optionsPart = (info.has('options') ? info : file).part('options');
  scenario = applyOptions(scenario, optionsPart, { hexes, enlist, warnings });

  file.skip('meta_data', 'packs', 'equipment_packs');
  info.skip('type', 'date_end', 'operationID', 'operation', 'expert_mode', 'expert');
  // A group only gathers hexes. An objective lists its own.
  boardPart.skip('groups');
  file.finish('file');
  info.finish('key', 'game_info');
  boardPart.finish('key', 'board');
  const prose = readRuleProse(file);
  const amended = amendByProse(parseScenario(scenario), options, prose);
  const isAsked = optionsPart.has('british_commonwealth') || options?.specialRules?.commonwealth;
  return deepFreeze({
    ...amended,
    warnings: [
      ...ofText,
      ...boardWarnings(amended.scenario),
      ...warnings.list(),
      ...(isAsked ? [] : unnamedCommonwealth(prose, amended.scenario)),
      ...amended.warnings,
    ],
  });
}

/**
 * Reads a file of the scenario editor. Whatever it does not understand is a warning. The options
 * add what the file says only in prose, and the suggestions offer such options ready-made.
 *
 * @throws `HexfrontError`, naming the cause and the place, if the file is damaged or is not `.m44`,
 * or if the options do not fit it.
 */
export const importM44 = (
  bytesOrText: string | Uint8Array | ArrayBuffer,
  options?: ImportOptions,
): ImportResult => {
  const json = readEditedJson(bytesOrText);
  return mentioningDuplicates(json, () => convertM44(json, options));
};
