import { limitAt, settingsByPath, type Settable } from '../../core/rules/settings.js';
import { houseRules } from '../../memoir44/index.js';
import type { Command } from '../command.js';
import { definitions, paragraph } from '../help.js';
import { limitText, offeredRules, valueText } from '../rule-text.js';

const USAGE =
  'Under a rule are its settings, each with its default and what it may be. To change some: ' +
  '--rules recovery:dice=5,cavalry:dice=3/2/2:hexesPerFlag=3';

const settingRows = (rule: Settable) =>
  settingsByPath(rule.settings ?? {}).map(([path, value]) => {
    const limit = limitAt(rule, path);
    return ['', `${path}=${valueText(value)}${limit ? ` (${limitText(limit)})` : ''}`] as const;
  });

export const rules: Command = {
  name: 'rules',
  summary: 'List the house rules.',
  description:
    'Lists the house rules: the number, the id that --rules takes, what it changes, and its settings.',
  operands: [],
  options: {},
  run(_, terminal) {
    const { known } = offeredRules();
    const rows = houseRules.flatMap(({ number, id, title, summary }) => [
      [`${String(number).padStart(2)}  ${id}`, `${title}. ${summary}`] as const,
      ...settingRows(known.get(id)!),
    ]);
    terminal.print([...definitions(rows), '', ...paragraph(USAGE)]);
  },
};
