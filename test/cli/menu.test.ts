import { expect, test } from 'vitest';
import { makeMenu, matching, menuLines, turnPage } from '../../src/cli/session/menu.js';

const choice = (action, text) => ({ action, text, note: () => null });
const moves = (unit, from, count) =>
  Array.from({ length: count }, (_, i) =>
    choice({ type: 'move', unit, to: i }, `Move the unit on ${from} to A${i + 1}`),
  );
const end = choice({ type: 'end-moves' }, 'Make no more moves');
const hundred = [...moves(0, 'G5', 50), ...moves(1, 'f6', 48), ...moves(2, 'B25.2', 1), end];

test('a hundred moves are a line for each unit', () => {
  expect(menuLines(makeMenu(hundred))).toEqual([
    '  1. Move the unit on G5 to ... (50 choices)',
    '  2. Move the unit on f6 to ... (48 choices)',
    '  3. Move the unit on B25.2 to A1',
    '  4. Make no more moves',
  ]);
});

test('the pages of a group show each of its choices once, and start again', () => {
  const first = makeMenu(makeMenu(hundred).entries[0].choices);
  const pages = [first, turnPage(first), turnPage(turnPage(first))];
  expect(
    pages.flatMap(menuLines).flatMap((line) => /(\d+)\. .* A\1$/.exec(line)?.[1] ?? []),
  ).toEqual(Array.from({ length: 50 }, (_, i) => `${i + 1}`));
  expect(turnPage(pages[2])).toEqual(first);
});

test('ending the phase is on the first page', () => {
  const many = Array.from({ length: 30 }, (_, unit) => moves(unit, `C${unit}`, 1)).flat();
  expect(menuLines(makeMenu([...many, end]))[0]).toBe('   1. Make no more moves');
});

test.each([
  ['g5', 50],
  ['A1', 3],
  ['F6 a4', 1],
  ['b25', 1],
  ['B25.2', 1],
  ['mak', 1],
  ['G5 f6', 0],
  ['.*', 0],
])('%j matches %i choices', (typed, count) => {
  expect(matching(hundred, typed)).toHaveLength(count);
});
