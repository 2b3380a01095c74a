import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as hexfront from '../../src/index.js';

test("the README's example plays to a winner", () => {
  const [, example] = /```js\n([^]*?)```/.exec(readFileSync('README.md', 'utf8'));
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
