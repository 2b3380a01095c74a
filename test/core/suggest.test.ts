import { expect, test } from 'vitest';
import { describeUnknownWord } from '../../src/core/parse.js';
import { suggestion } from '../../src/core/suggest.js';

const BOARDS = ['STANDARD', 'OVERLORD', 'BRKTHRU'];

test.each([
  ['standrad', BOARDS, 'STANDARD'],
  ['Breakthrough', BOARDS, 'BRKTHRU'],
  ['over', BOARDS, 'OVERLORD'],
  ['cvs', ['svg', 'csv'], 'csv'],
  ['--sed', ['--set-up', '--seed'], '--seed'],
  ['SMALL', BOARDS, undefined],
  ['', BOARDS, undefined],
  ['x', ['a', 'b'], undefined],
  ['--fast', ['--as', '--save'], undefined],
  ['tank', ['infantry', 'armour', 'train'], undefined],
])('%j among %j suggests %j', (word, known, meant) => {
  expect(suggestion(word, known)).toBe(meant);
});

test('with nothing near, the message gives the choice', () => {
  expect(describeUnknownWord('SMALL', BOARDS)).toBe(
    'Expected "STANDARD" or "OVERLORD" or "BRKTHRU", but found "SMALL"',
  );
  expect(describeUnknownWord('z', [...'abcdefg'])).toMatch(/found "z". The choice is "a", .* "g"$/);
});
