import { houseRules } from '../../memoir44/index.js';
import type { Command } from '../command.js';
import { definitions } from '../help.js';

export const rules: Command = {
  name: 'rules',
  summary: 'List the house rules.',
  description: 'Lists the house rules: the number, the id that --rules takes, and what it changes.',
  operands: [],
  options: {},
  run(_, terminal) {
    const rows = houseRules.map(
      ({ number, id, title, summary }) =>
        [`${String(number).padStart(2)}  ${id}`, `${title}. ${summary}`] as const,
    );
    terminal.print(definitions(rows));
  },
};
