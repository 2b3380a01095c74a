import { expect, test } from 'vitest';
import * as hexfront from '../../src/index.js';
import { blocksOf } from '../docs/pages.js';
import { hexfront as run } from './shell.js';

test('the README has one line that installs and plays, and one that installs and tests', async () => {
  expect(blocksOf('README.md', 'sh')).toEqual([
    'npm ci && npx hexfront play\n',
    'npm ci && npm test\n',
  ]);
  const { code, stdout } = await run('play');
  expect(code).toBe(0);
  expect(stdout).toMatch(/\bwins?\b/);
});

test("the README's example plays to a winner", () => {
  const [example] = blocksOf('README.md', 'js');
  const body = example.replace(/import (.*) from 'hexfront'/, 'const $1 = hexfront');
  const printed = [];
  new Function('hexfront', 'console', body)(hexfront, { log: (value) => printed.push(value) });
  expect(printed).toEqual([
    {
      winner: expect.stringMatching(/^(allies|axis)$/),
      reason: 'medals',
      medals: { allies: expect.any(Number), axis: expect.any(Number) },
    },
  ]);
});
