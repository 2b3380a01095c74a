import { expect, test } from 'vitest';
import { createRng } from '../../src/core/rng.js';
import * as fulda from '../../src/fulda/index.js';
import { boardText, narrator } from '../../src/render/fulda/index.js';

const state = fulda.createGame(fulda.scenarios[2], { setUp: 'ready-made' }, createRng(1));
const { id: block } = fulda.orderOfBattle(state).roster.find(({ name }) => name === 'Bolden');

function step(from, to) {
  const [a, b] = [from, to].map((name) => fulda.placeNamed(state, name));
  const event = { type: 'moved', side: 'nato', block, from: a, to: b, how: 'step' };
  return [
    { ...event, only: 'nato' },
    { ...event, block: -1, only: 'pact' },
  ];
}

const walk = [
  [{ type: 'activated', side: 'nato', block, only: 'nato' }],
  step('A0101', 'A0102'),
  step('A0102', 'A0103'),
];

test.each([
  [null, 'NATO Bolden moves from A0101 to A0103 by A0102.'],
  ['nato', 'NATO Bolden moves from A0101 to A0103 by A0102.'],
  ['pact', 'A hidden NATO block moves from A0101 to A0103 by A0102.'],
])('a secret walk is told once, on one line, to %s', (viewer, line) => {
  const { tell, flush } = narrator();
  const told = walk.flatMap((events) => {
    const next = { ...state, events };
    return tell(viewer ? fulda.playerView(next, viewer) : next);
  });
  expect([...told, ...flush()]).toEqual([`  ${line}`]);
});

test("a view's board shows where hidden enemies are, but not who", () => {
  expect(boardText(state)).toMatch(/N\w +Bolden .* A15\.1/);
  const seen = boardText(fulda.playerView(state, 'pact'));
  expect(seen).not.toContain('Bolden');
  expect(seen).toContain('??*');
});
