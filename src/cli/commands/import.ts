import { readEditedJson } from '../../core/duplicate-keys.js';
import type { Scenario } from '../../memoir44/index.js';
import { amendScenario } from '../../memoir44/scenario/amend.js';
import type { Command } from '../command.js';
import { misuse } from '../errors.js';
import { parseFile, writeFile } from '../files.js';
import { refuseOthersOptions } from '../games/index.js';
import { FORMATS, openScenario, warningText } from '../scenario.js';
import type { Terminal } from '../terminal.js';

/** The scenario with the changes that a file of options asks for. */
const amendFrom = (path: string, scenario: Scenario, terminal: Terminal): Scenario =>
  parseFile(path, (bytes) => {
    const { value, warnings } = readEditedJson(bytes);
    for (const warning of warnings) terminal.report(`${path}: ${warningText(warning)}`);
    return amendScenario(scenario, value);
  });

export const importCommand: Command = {
  name: 'import',
  summary: "Write a scenario as hexfront's JSON, for you to edit.",
  description:
    "Writes a scenario as hexfront's JSON, one piece a line, to standard output or to a file. " +
    'Warnings about the scenario go to standard error.',
  operands: [{ name: 'file', count: 'one', help: FORMATS }],
  options: {
    out: { short: 'o', value: 'file', help: 'The file to write. It must not exist yet.' },
    force: { help: 'Overwrite that file if it does.' },
    options: {
      value: 'file.json',
      help: 'Changes to make, for rules that the scenario has only in prose: the options of importM44, as JSON.',
    },
  },
  run(given, terminal) {
    const { operands, options } = given;
    const [out, changes, overwrite] = [
      options.get('out'),
      options.get('options'),
      options.has('force'),
    ];
    if (overwrite && out === undefined) throw misuse('--force needs --out');
    const { description, scenario, warnings } = openScenario(operands[0]);
    // Only Memoir '44 takes changes.
    refuseOthersOptions(given, description);
    const text = description.scenarioJson(
      changes === undefined ? scenario : amendFrom(changes, scenario as Scenario, terminal),
    );
    if (out === undefined) terminal.print(text.trimEnd().split('\n'));
    else writeFile(out, text, { overwrite });
    for (const warning of warnings) terminal.report(warningText(warning));
    if (out !== undefined) terminal.print([`Wrote ${out}`]);
  },
};
