import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll } from 'vitest';
import { run } from '../../src/cli/run.js';

/** A folder that lasts for one test file, and a function that writes a file in it. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'hexfront-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  function file(name, contents) {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, typeof contents === 'string' ? contents : JSON.stringify(contents));
    return path;
  }
  return { folder, file };
}

/** A run at which nobody types anything. */
export const hexfront = (...argv) => typing([], ...argv);

/**
 * A run at which a person types these lines, and then the input ends. In place of a line, a function
 * gives one from the output so far. The line `^C` interrupts as soon as the one before is taken.
 */
export async function typing(lines, ...argv) {
  const result = { stdout: '', stderr: '' };
  const left = [...lines];
  const input = {
    async ask(prompt) {
      const next = left.shift() ?? null;
      const line = typeof next === 'function' ? next(result.stdout) : next;
      result.stdout += `${prompt}${line ?? ''}\n`;
      return line;
    },
    isInterrupted: async () => left[0] === '^C',
    close() {},
  };
  const code = await run(argv, {
    stdout: (text) => (result.stdout += text),
    async deliver(text) {
      result.stdout += text;
      return true;
    },
    stderr: (text) => (result.stderr += text),
    pickSeed: () => 77,
    openInput: () => input,
  });
  return { ...result, code };
}

export const units = { G5: 'allies infantry', H5: 'axis infantry' };

export const m44 = (name, tile) => ({
  game_info: {
    side_player1: 'AXIS',
    side_player2: 'ALLIES',
    starting: 'PLAYER2',
    cards_player1: 4,
    cards_player2: 4,
    victory_player1: 1,
    victory_player2: 1,
  },
  text: { en: { name } },
  board: {
    type: 'STANDARD',
    face: 'COUNTRY',
    hexagons: [
      { row: 4, col: 12, unit: { name: 'infus' }, terrain: { name: tile } },
      { row: 4, col: 14, unit: { name: 'infger' } },
    ],
  },
});
