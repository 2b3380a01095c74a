import { expect, test } from 'vitest';
import { readJson } from '../../src/core/json.js';

const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);

test('brackets inside text are no nesting', () => {
  const value = ['\\', `"${'['.repeat(100)}`];
  expect(readJson(JSON.stringify(value))).toEqual(value);
});

test.each([
  ['under a key that is written again', `{"a":${nested(64)},"a":1}`],
  ['after closing brackets inside text', `["\\"${']'.repeat(100)}",${nested(64)}]`],
])('nesting is limited %s', (_, text) => {
  expect(() => readJson(text)).toThrow(expect.objectContaining({ code: 'too-deep' }));
});
