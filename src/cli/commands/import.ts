import { readEditedJson } from '../../core/duplicate-keys.js';
import { isRecord } from '../../core/parse.js';
import type { ImportOptions, Scenario } from '../../memoir44/index.js';
import { amendByProse } from '../../memoir44/scenario/prose/suggestions.js';
import type { Arguments, Command } from '../command.js';
import { misuse } from '../errors.js';
import { parseFile, writeFile } from '../files.js';
import { refuseOthersOptions } from '../games/index.js';
import {
  ACCEPT,
  acceptedIn,
  FORMATS,
  openScenario,
  suggestionLines,
  warningText,
  type Opened,
} from '../scenario.js';
import type { Terminal } from '../terminal.js';

/** The scenario with the changes that a file of options asks for, and what it still lacks then. */
const amendFrom = (path: string, opened: Opened, given: Arguments, terminal: Terminal): Opened =>
  parseFile(path, (bytes) => {
    const { value, warnings } = readEditedJson(bytes);
    for (const warning of warnings) terminal.report(`${path}: ${warningText(warning)}`);
    const accepts = isRecord(value) && given.options.has('accept');
    const options = (accepts ? { ...value, accept: true } : value) as ImportOptions;
    const amended = opened.reread?.(options) ?? amendByProse(opened.scenario as Scenario, options);
    return { ...opened, ...amended };
  });

export const importCommand: Command = {
  name: 'import',
  summary: "Write a scenario as hexfront's JSON, for you to edit.",
  description:
    "Writes a scenario as hexfront's JSON, one piece a line, to standard output or to a file. " +
    'Warnings about the scenario, and the options that its prose suggests, go to standard error.',
  operands: [{ name: 'file', count: 'one', help: FORMATS }],
  options: {
    out: { short: 'o', value: 'file', help: 'The file to write. It must not exist yet.' },
    force: { help: 'Overwrite that file if it does.' },
    options: {
      value: 'file.json',
      help: 'Changes to make, for rules that the scenario has only in prose: the options of importM44, as JSON.',
    },
    ...ACCEPT,
  },
  run(given, terminal) {
    const { operands, options } = given;
    const [out, changes, overwrite] = [
      options.get('out'),
      options.get('options'),
      options.has('force'),
    ];
    if (overwrite && out === undefined) throw misuse('--force needs --out');
    const opened = openScenario(operands[0], acceptedIn(given));
    const { description } = opened;
    // Only Memoir '44 takes changes.
    refuseOthersOptions(given, description);
    const result = changes === undefined ? opened : amendFrom(changes, opened, given, terminal);
    const text = description.scenarioJson(result.scenario);
    if (out === undefined) terminal.print(text.trimEnd().split('\n'));
    else writeFile(out, text, { overwrite });
    for (const warning of result.warnings) terminal.report(warningText(warning));
    for (const line of suggestionLines(result)) terminal.report(line);
    if (out !== undefined) terminal.print([`Wrote ${out}`]);
  },
};
