import { mentioningDuplicates, readEditedJson } from '../core/duplicate-keys.js';
import { isRecord } from '../core/parse.js';
import { quote } from '../core/suggest.js';
import { parseScenario } from '../fulda/index.js';
import { SCENARIO_FORMAT } from '../fulda/tactics/scenario/scenario.js';
import {
  readScenario,
  type ImportOptions,
  type ImportResult,
  type ImportWarning,
} from '../memoir44/index.js';
import { CAMPAIGNS } from './campaign.js';
import type { Arguments, Option } from './command.js';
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

/** The option of every command that reads a `.m44` file. */
export const ACCEPT: Readonly<Record<string, Option>> = {
  accept: {
    help: 'Memoir \'44: apply every option that the prose of a .m44 file suggests. "check" and "import" show them.',
  },
};

export const acceptedIn = ({ options }: Arguments): ImportOptions => ({
  accept: options.has('accept'),
});

export interface Opened extends Battle {
  readonly suggestions?: ImportResult['suggestions'];
  /** Reads a Memoir '44 file again, with other options. */
  readonly reread?: (options: ImportOptions) => ImportResult;
  readonly warnings: readonly ImportWarning[];
}

function readAnyScenario(bytes: Uint8Array, options?: ImportOptions): Opened {
  const json = readEditedJson(bytes);
  const { value, warnings } = json;
  return isRecord(value) && value.format === SCENARIO_FORMAT
    ? {
        description: FULDA,
        scenario: mentioningDuplicates(json, () => parseScenario(value)),
        warnings,
      }
    : {
        description: MEMOIR44,
        ...readScenario(bytes, options),
        reread: (others) => readScenario(bytes, others),
      };
}

/** The scenario that an operand names: a bundled one, or a file in any format. */
export function openScenario(name = DEFAULT_SCENARIO, options?: ImportOptions): Opened {
  if (name === '') throw misuse("The scenario's file name is empty");
  if (CAMPAIGNS.has(name)) throw misuse(`${name} is a campaign, which only "play" takes`);
  const description = GAMES.find(({ id }) => name.startsWith(`${id}:`));
  if (!description) return parseFile(name, (bytes) => readAnyScenario(bytes, options));
  const { id, game } = description;
  const names = game.scenarios.map((_, index) => `${id}:${index + 1}`);
  const scenario = game.scenarios[names.indexOf(name)];
  if (scenario) return { description, scenario, warnings: [] };
  const choice = [...names, ...[...CAMPAIGNS.keys()].filter((key) => key.startsWith(`${id}:`))];
  throw misuse(`There is no bundled scenario ${quote(name)}; the choice is ${choice.join(', ')}`);
}

/** Each suggestion, as its sentence and then its options. */
export const suggestionLines = ({ suggestions = [] }: Pick<Opened, 'suggestions'>): string[] => [
  ...suggestions.flatMap(({ quote, options }) => [
    `suggestion: "${quote}"`,
    `  ${JSON.stringify(options)}`,
  ]),
  ...(suggestions.length > 0 ? ['Add --accept to apply the suggestions.'] : []),
];

export const warningText = ({
  code,
  message,
  hex,
}: Omit<ImportWarning, 'code'> & { code: string }): string =>
  `warning: ${hex ? `${hex}: ` : ''}${message} [${code}]`;
