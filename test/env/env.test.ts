import { describe, expect, test } from 'vitest';
import { makeActionSpace, numberAxis } from '../../src/env/action-space.js';
import { createEnv } from '../../src/env/index.js';
import { createRng, fulda, memoir44 } from '../../src/index.js';

const small = (more = {}) =>
  memoir44.parseScenario({
    format: 'hexfront-memoir44-scenario',
    version: 1,
    name: 'Small',
    board: 'standard',
    face: 'country',
    top: 'axis',
    first: 'allies',
    sides: { allies: { cards: 2, medals: 1 }, axis: { cards: 2, medals: 1 } },
    terrain: [{ hex: 'H5', kind: 'forest' }],
    units: [
      { hex: 'G5', side: 'allies', type: 'infantry' },
      { hex: 'H5', side: 'axis', type: 'armour' },
      { hex: 'A9', side: 'axis', type: 'infantry' },
    ],
    ...more,
  });

const withHands = (allies, axis) =>
  createEnv(memoir44, { scenario: small(), options: { start: { hands: { allies, axis } } } });

/** The index at these coordinates of a part, as the manual says to work it out. */
function indexAt(parts, name: string, ...coordinates) {
  const { offset, axes } = parts.find((part) => part.name === name);
  const steps = coordinates.map((at, i) =>
    typeof at === 'string' ? axes[i].labels.indexOf(at) : at,
  );
  return offset + steps.reduce((index, step, i) => index * axes[i].size + step, 0);
}

function playOut(env, seed: number) {
  const picks = createRng(seed);
  env.reset(seed);
  while (env.toAct()) env.step(env.legalIndices()[picks.int(env.legalIndices().length)]);
}

describe('the layout', () => {
  test('an index means what its block and its axes say', () => {
    const env = withHands(['probe-centre', 'ambush'], ['probe-left', 'probe-right']);
    const at = (name: string, ...coordinates) => indexAt(env.layout.actions, name, ...coordinates);
    const to = memoir44.hexNamed(small(), 'F5');
    env.step(at('play-card', 'probe-centre'));
    expect(env.actionAt(at('order', 0))).toEqual({
      type: 'order',
      unit: env.state().units.findIndex(({ side }) => side === 'allies'),
    });
    env.step(at('order', 0));
    if (env.mask()[at('end-orders')]) env.step(at('end-orders'));
    expect(env.actionAt(at('move', 0, to))).toMatchObject({ type: 'move', to });
  });

  test("an observation shows a side's own hand, and nothing of the other's", () => {
    const one = withHands(['probe-centre', 'ambush'], ['probe-left', 'probe-right']);
    const other = withHands(['probe-centre', 'ambush'], ['barrage', 'air-power']);
    expect(one.observe('allies')).toEqual(other.observe('allies'));
    expect(one.observe('axis')).not.toEqual(other.observe('axis'));
    const read = (...place) => one.observe('axis')[indexAt(one.layout.observation, ...place)];
    const hex = (name: string) => memoir44.hexNamed(small(), name);
    expect(read('cards', 'probe-left', 'in-hand')).toBe(1 / 4);
    expect(read('board', 'own-figures', hex('H5'))).toBeCloseTo(3 / 9);
    expect(read('board', 'enemy-figures', hex('G5'))).toBeCloseTo(4 / 9);
    expect(read('board', 'terrain:forest', hex('H5'))).toBe(1);
    expect(read('board', 'near-enemy', hex('H5'))).toBe(1 / 2);
  });

  test('every bundled battle has a few thousand indices at most, in parts without gaps', () => {
    const envs = [
      ...memoir44.scenarios.map((scenario) =>
        createEnv(memoir44, { scenario, options: { houseRules: 'all' } }),
      ),
      ...fulda.scenarios.map((scenario) => createEnv(fulda, { scenario })),
    ];
    for (const { layout, actionCount, observationSize } of envs) {
      const end = (parts) =>
        parts.reduce((at, { offset, size }) => (offset === at ? at + size : NaN), 0);
      expect(actionCount).toBeLessThan(5000);
      expect([end(layout.actions), end(layout.observation)]).toEqual([
        actionCount,
        observationSize,
      ]);
    }
  });

  test('actions that would share an index take spare ones, until none is left', () => {
    const space = makeActionSpace(
      [{ type: 'go', axes: { n: numberAxis('n', 2) }, implied: ['by'] }],
      2,
    );
    const legal = [{ n: 1, by: 'a' }, { n: 1, by: 'b' }, { n: 7 }, { n: 8 }].map((rest) => ({
      type: 'go',
      ...rest,
    }));
    expect([...space.index(legal.slice(0, 3), null).keys()]).toEqual([1, 2, 3]);
    expect(() => space.index(legal, null)).toThrow('spareActions');
  });
});

describe('a game', () => {
  test('the winner gets 1 and the loser -1, and a seed repeats it', () => {
    const env = createEnv(memoir44, { scenario: small() });
    expect(env.rewards()).toEqual({ allies: 0, axis: 0 });
    playOut(env, 3);
    const end = env.state();
    const reward = end.outcome!.winner === 'allies' ? 1 : -1;
    expect(env.rewards()).toEqual({ allies: reward, axis: -reward });
    expect(env.mask().includes(1)).toBe(false);
    expect(() => env.step(0)).toThrow('The game is over');
    playOut(env, 3);
    expect(env.state()).toEqual(end);
  });

  test('maxTurns stops it without a result', () => {
    const env = createEnv(memoir44, { scenario: memoir44.scenarios[0], maxTurns: 2 });
    playOut(env, 1);
    expect(env.state()).toMatchObject({ turn: 3, outcome: null });
    expect(env.rewards()).toEqual({ allies: 0, axis: 0 });
  });

  test('bad input is refused, and changes nothing', () => {
    const env = createEnv(memoir44, { scenario: small() });
    const before = env.state();
    expect(() => env.step(indexAt(env.layout.actions, 'hold'))).toThrow(/"hold".*allies play-card/);
    for (const index of [-1, 0.5, NaN, env.actionCount, '3', undefined])
      expect(() => env.step(index)).toThrow('An action index is a whole number');
    expect(() => env.indexOf({ type: 'hold' })).toThrow('not possible now');
    expect(() => env.reset(undefined)).toThrow('A seed is');
    expect(() => env.observe('nato')).toThrow('nato');
    expect(() => env.observeView(before)).toThrow('Expected a view');
    const elsewhere = createEnv(memoir44, { scenario: memoir44.scenarios[0] }).view('axis');
    expect(() => env.observeView(elsewhere)).toThrow('another scenario');
    expect(() => createEnv(memoir44, { scenario: small(), option: {} })).toThrow('option');
    expect(() => createEnv({ ...memoir44, id: 'chess' }, { scenario: small() })).toThrow('chess');
    expect(env.state()).toEqual(before);
  });
});
