import { Console } from 'node:console';
import { createInterface } from 'node:readline';
import type { Command } from '../command.js';
import { loadGames } from '../serve/games.js';
import { makeServer } from '../serve/server.js';

export const serve: Command = {
  name: 'serve',
  summary: 'Let a program in any language play, for learning.',
  description:
    'Reads one JSON request a line from standard input, and answers each with one line, until the input ends. ' +
    'Start with {"op":"open","scenario":"memoir44:1","opponent":"random"}. docs/env.md has the protocol.',
  operands: [],
  options: {
    load: {
      value: 'file,file',
      help: 'Modules that export rules of your own, for a request to name in its houseRules.',
    },
  },
  async run({ options }, terminal) {
    // Whatever a user's rule logs must stay out of the replies.
    globalThis.console = new Console(process.stderr);
    const answer = makeServer(await loadGames(options.get('load')));
    // Not the terminal's own input, which writes prompts and echoes.
    for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
      if (line.trim() !== '') terminal.print([answer(line)]);
    }
  },
};
