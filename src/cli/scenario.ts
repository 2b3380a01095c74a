import { mentioningDuplicates, readEditedJson } from '../core/duplicate-keys.js';
import { isRecord } from '../core/parse.js';
import { quote } from '../core/suggest.js';
import { parseScenario } from '../fulda/index.js';
import { SCENARIO_FORMAT } from '../fulda/tactics/scenario/scenario.js';
import { readScenario, type ImportWarning } from '../memoir44/index.js';
import { CAMPAIGNS } from './campaign.js';
import { misuse } from './errors.js';
import { parseFile } from './files.js';
import type { Battle } from './games/description.js';
import { FULDA } from './games/fulda.js';
import { GAMES } from './games/index.js';
import { MEMOIR44 } from './games/memoir44.js';

export const DEFAULT_SCENARIO = `${MEMOIR44.id}:1`;

export const FORMATS =
  "A .m44 file, a scenario of either game in hexfront's JSON, or a bundled one such as " +
  'memoir44:2 or fulda:3.';

export interface Opened extends Battle {
  readonly warnings: readonly ImportWarning[];
}

function readAnyScenario(bytes: Uint8Array): Opened {
  const json = readEditedJson(bytes);
  const { value, warnings } = json;
  return isRecord(value) && value.format === SCENARIO_FORMAT
    ? {
        description: FULDA,
        scenario: mentioningDuplicates(json, () => parseScenario(value)),
        warnings,
      }
    : { description: MEMOIR44, ...readScenario(bytes) };
}

/** The scenario that an operand names: a bundled one, or a file in any format. */
export function openScenario(name = DEFAULT_SCENARIO): Opened {
  if (name === '') throw misuse("The scenario's file name is empty");
  if (CAMPAIGNS.has(name)) throw misuse(`${name} is a campaign, which only "play" takes`);
  const description = GAMES.find(({ id }) => name.startsWith(`${id}:`));
  if (!description) return parseFile(name, readAnyScenario);
  const { id, game } = description;
  const names = game.scenarios.map((_, index) => `${id}:${index + 1}`);
  const scenario = game.scenarios[names.indexOf(name)];
  if (scenario) return { description, scenario, warnings: [] };
  const choice = [...names, ...[...CAMPAIGNS.keys()].filter((key) => key.startsWith(`${id}:`))];
  throw misuse(`There is no bundled scenario ${quote(name)}; the choice is ${choice.join(', ')}`);
}

export const warningText = ({ code, message, hex }: ImportWarning): string =>
  `warning: ${hex ? `${hex}: ` : ''}${message} [${code}]`;
