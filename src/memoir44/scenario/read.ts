import { deepFreeze } from '../../core/commit.js';
import {
  mentioningDuplicates,
  readEditedJson,
  type EditedJson,
} from '../../core/duplicate-keys.js';
import { HexfrontError } from '../../core/errors.js';
import { isRecord } from '../../core/parse.js';
import type { ImportOptions } from './amend.js';
import { convertM44, isM44, type ImportResult } from './m44/import.js';
import { boardWarnings } from './m44/warnings.js';
import { parseScenario } from './parse.js';
import { amendByProse } from './prose/suggestions.js';

export { isM44 } from './m44/import.js';

/**
 * Reads a scenario file in either format: `.m44`, or our own, which warns only of Overlord and of a
 * key written twice. The options are those of `importM44`.
 *
 * @throws `HexfrontError`, naming the cause and the place.
 */
export function readScenario(
  bytesOrText: string | Uint8Array | ArrayBuffer,
  options?: ImportOptions,
): ImportResult {
  const json = readEditedJson(bytesOrText);
  return mentioningDuplicates(json, () => convert(json, options));
}

function convert(json: EditedJson, options?: ImportOptions): ImportResult {
  const { value } = json;
  if (isM44(value)) return convertM44(json, options);
  if (!isRecord(value) || value.format === undefined) {
    const cause = 'This is not a scenario: a .m44 file has "game_info", and our own has "format"';
    throw new HexfrontError('wrong-format', cause);
  }
  const { scenario, suggestions } = amendByProse(parseScenario(value), options);
  return deepFreeze({
    scenario,
    suggestions,
    warnings: [...json.warnings, ...boardWarnings(scenario)],
  });
}
