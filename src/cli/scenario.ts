import { quote } from '../core/suggest.js';
import {
  readScenario,
  scenarios,
  type ImportResult,
  type ImportWarning,
} from '../memoir44/index.js';
import type { Operand } from './command.js';
import { misuse } from './errors.js';
import { parseFile } from './files.js';

const BUNDLED = 'memoir44:';
const NAMES = scenarios.map((_, index) => `${BUNDLED}${index + 1}`);
const DEFAULT = `${BUNDLED}1`;

export const FORMATS = "A .m44 file, a scenario in hexfront's JSON, or a bundled one by number.";

export const SCENARIO: Operand = {
  name: 'file',
  help: `${FORMATS} The default is ${DEFAULT}.`,
};

/** The scenario that an operand names: a bundled one, or a file in either format. */
export function openScenario(name = DEFAULT): ImportResult {
  if (name === '') throw misuse("The scenario's file name is empty");
  if (!name.startsWith(BUNDLED)) return parseFile(name, readScenario);
  const scenario = scenarios[NAMES.indexOf(name)];
  if (scenario) return { scenario, warnings: [] };
  throw misuse(`There is no bundled scenario ${quote(name)}; the choice is ${NAMES.join(', ')}`);
}

export const warningText = ({ code, message, hex }: ImportWarning): string =>
  `warning: ${hex ? `${hex}: ` : ''}${message} [${code}]`;
