import { expect, test } from 'vitest';
import { createRng, memoir44 } from '../../../src/index.js';
import { finishTurn, play, position, reach } from '../position.js';

// From A1, B1 is the only way to C1.
const CORRIDOR = { a2: 'river', b2: 'river' };

test('wire that is cut stops nobody, and still does in the position before', () => {
  const wired = position({
    units: { A1: 'allies infantry', C1: 'allies armour', M9: 'axis infantry' },
    terrain: { ...CORRIDOR, B1: 'wire' },
    hands: { allies: ['direct-from-hq', 'direct-from-hq'], axis: ['recon-centre'] },
  });
  const away = (state) => reach(state, 'A1');
  expect(away(wired)).toEqual(['B1']);
  const cutting = play(wired, 'play-card direct-from-hq', 'order C1', 'move C1 B1');
  const returned = play(finishTurn(cutting), 'play-card direct-from-hq', 'order B1', 'move B1 D1');
  expect(away(returned)).toEqual(['B1', 'C1']);
  expect(away(wired)).toEqual(['B1']);
});

test('a unit of each class keeps to its own terrain', () => {
  const state = position({
    units: { A1: 'allies ski-troops', C1: 'allies armour', M9: 'axis infantry' },
    terrain: { ...CORRIDOR, B1: 'hedgehog' },
  });
  expect(reach(state, 'A1')).toEqual(['B1']);
  expect(reach(state, 'C1')).not.toContain('B1');
});

test("a user's rule is asked about each step anew", () => {
  const tide = memoir44.defineRule({
    id: 'tide',
    amend: (below) => ({
      entry: (mover, from, to) =>
        mover.field.state.turn > 1 ? 'no' : below.entry(mover, from, to),
    }),
  });
  const state = position({
    rules: [tide],
    units: { A1: 'allies infantry', M9: 'axis infantry' },
    terrain: CORRIDOR,
  });
  expect(reach(state, 'A1')).toEqual(['B1', 'C1']);
  expect(reach(finishTurn(state), 'A1')).toEqual([]);
});

test('an allowance too large for a route reaches the whole board', () => {
  const boots = memoir44.defineRule({
    id: 'seven-league-boots',
    amend: () => ({ moveAllowance: () => 1000 }),
  });
  const state = position({ rules: [boots], units: { A1: 'allies infantry', M9: 'axis infantry' } });
  expect(reach(state, 'A1')).toHaveLength(113 - 2);
});

const unremembered = memoir44.defineRule({
  id: 'unremembered',
  amend: (below) => ({ stepCost: (mover, from, to) => below.stepCost(mover, from, to) }),
});

function movesOffered(scenario, houseRules) {
  const rng = createRng(5);
  const state = memoir44.clone(memoir44.createGame(scenario, { houseRules }, rng));
  const offered = [];
  while (!state.outcome && offered.length < 1500) {
    const legal = memoir44.legalActions(state);
    offered.push(legal.map(({ to }) => to).join());
    memoir44.step(state, legal[rng.int(legal.length)], rng);
  }
  return offered;
}

test.each(memoir44.scenarios)('remembering steps changes no move in $name', (scenario) => {
  const all = memoir44.houseRules.map(({ id }) => id);
  expect(movesOffered(scenario, all)).toEqual(movesOffered(scenario, [...all, unremembered]));
});
