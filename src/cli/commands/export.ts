import { readJson } from '../../core/json.js';
import { exportM44, type ImportOptions, type Scenario } from '../../memoir44/index.js';
import { isM44, readScenario } from '../../memoir44/scenario/read.js';
import type { Command } from '../command.js';
import { misuse } from '../errors.js';
import { parseFile, writeFile } from '../files.js';
import { GAMES } from '../games/index.js';
import { MEMOIR44 } from '../games/memoir44.js';
import { ACCEPT, acceptedIn, openScenario, warningText } from '../scenario.js';

/** A `.m44` file is its own original. It is read only once, since it may be a pipe. */
function open(name = '', options?: ImportOptions) {
  const isFile = name !== '' && !GAMES.some(({ id }) => name.startsWith(`${id}:`));
  if (isFile) {
    return parseFile(name, (bytes) => {
      const original = isM44(readJson(bytes)) ? bytes : undefined;
      const { scenario, warnings } = readScenario(bytes, options);
      return { scenario, original, warnings };
    });
  }
  const { description, scenario } = openScenario(name);
  if (description.id !== MEMOIR44.id) throw misuse("Only a Memoir '44 scenario can be a .m44 file");
  return { scenario: scenario as Scenario, original: undefined, warnings: [] };
}

/** The same JSON without tabs and invisible characters, which the terminal would replace. */
function printable(text: string): string[] {
  const escape = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return text
    .replace(/[\p{Cf}\p{Zl}\p{Zp}\x7f-\x9f]/gu, (found) => found.split('').map(escape).join(''))
    .replaceAll('\t', '  ')
    .trimEnd()
    .split(/\r\n?|\n/);
}

export const exportCommand: Command = {
  name: 'export',
  summary: "Write a Memoir '44 scenario as a .m44 file, for the official editor.",
  description:
    "Writes a Memoir '44 scenario as a .m44 file, to standard output or to a file. " +
    'Warnings about what that format cannot hold go to standard error.',
  operands: [
    {
      name: 'file',
      count: 'one',
      help: "A scenario in hexfront's JSON, a .m44 file, or a bundled one such as memoir44:2.",
    },
  ],
  options: {
    out: { short: 'o', value: 'file', help: 'The file to write. It must not exist yet.' },
    force: { help: 'Overwrite that file if it does.' },
    ...ACCEPT,
    original: {
      value: 'file.m44',
      help: 'The file that the scenario came from, whose languages, badges and metadata are kept.',
    },
  },
  run(given, terminal) {
    const { operands, options } = given;
    const [out, source] = [options.get('out'), options.get('original')];
    const overwrite = options.has('force');
    if (overwrite && out === undefined) throw misuse('--force needs --out');
    const { scenario, original, warnings: ofReading } = open(operands[0], acceptedIn(given));
    const { text, warnings } =
      source === undefined
        ? exportM44(scenario, { original })
        : parseFile(source, (bytes) => exportM44(scenario, { original: bytes }));
    if (out === undefined) terminal.print(printable(text));
    else writeFile(out, text, { overwrite });
    // What the reader passed over stays in a file that is its own original.
    if (!original || source !== undefined) {
      for (const warning of ofReading) terminal.report(warningText(warning));
    }
    for (const { code, message, place, hex } of warnings) {
      const where = [hex, place].filter(Boolean).map((part) => `${part}: `);
      terminal.report(`warning: ${where.join('')}${message} [${code}]`);
    }
    if (out !== undefined) terminal.print([`Wrote ${out}`]);
  },
};
