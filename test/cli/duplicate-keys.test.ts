import { expect, test } from 'vitest';
import { readEditedJson } from '../../src/core/duplicate-keys.js';
import { importM44, readScenario } from '../../src/memoir44/index.js';
import { hexfront, m44, scratch } from './shell.js';

const { file } = scratch();

const WARNING = {
  code: 'duplicate-key',
  message: expect.stringMatching(/is written again at line \d+, .* at line 2, is ignored/),
};
const withKey = (text: string, key: string) => text.replace('{', `{\n"${key}": 0,\n`);

test.each(['\n', '\r\n', '\r'])('the warning names both lines, with %j', (end) => {
  const text = ['{"a": 1,', '"b": {"a": 2},', ' "\\u0061": 3}'].join(end);
  const message =
    'The key "a" is written again at line 3, column 2, so its earlier value, at line 1, is ignored';
  expect(readEditedJson(text)).toEqual({
    value: { a: 3, b: { a: 2 } },
    warnings: [{ code: 'duplicate-key', message }],
  });
});

test('each object has keys of its own', () => {
  expect(readEditedJson('[{"a": "a", "__proto__": 1}, {"a": {"a": 1}}]').warnings).toEqual([]);
  expect(readEditedJson('[{"b": {"a": 1, "a": 2, "a": 3}}]').warnings).toHaveLength(2);
});

test('readScenario warns in both formats, and importM44 too', async () => {
  const own = withKey((await hexfront('import', 'memoir44:1')).stdout, 'units');
  const theirs = withKey(JSON.stringify(m44('Duel', 'woods')), 'board');
  for (const { warnings } of [readScenario(own), readScenario(theirs), importM44(theirs)]) {
    expect(warnings).toEqual([WARNING]);
  }
});

test.each(['memoir44:1', 'fulda:1'])('check warns of a copy of %s', async (name) => {
  const path = file('twice.json', withKey((await hexfront('import', name)).stdout, 'name'));
  const { code, stdout } = await hexfront('check', path);
  expect(code).toBe(0);
  expect(stdout).toMatch(/warning: The key "name" .* line 2.*\[duplicate-key\][^]*1 with warnings/);
});

test('import warns of its file of options', async () => {
  const path = file('options.json', '{"units": [],\n"units": []}');
  const { code, stderr } = await hexfront('import', 'memoir44:1', '--options', path);
  expect([code, stderr]).toEqual([0, expect.stringMatching(/options.json: warning: .* line 2/)]);
});
