import { describe, expect, test } from 'vitest';
import { actionKey, createRng, fulda, memoir44 } from '../../src/index.js';
import * as town from '../fulda/position.js';
import { figuresOn, play, position } from '../memoir44/position.js';

const viaJson = (value) => JSON.parse(JSON.stringify(value));
const chanceOf = (outcomes, holds) =>
  outcomes.reduce((sum, { state, probability }) => sum + (holds(state) ? probability : 0), 0);
const first = (game, state, type) =>
  game.legalActions(state).find((action) => action.type === type);

const UNITS = {
  E5: 'allies infantry',
  G7: 'allies armour',
  F5: 'axis infantry',
  A1: 'axis armour',
};

describe('hash', () => {
  test.each([[[]], [['section-piles']]])(
    'ignores the order of orders and of moves, under %j',
    (rules) => {
      const scenario = memoir44.scenarios[0];
      const hands = { allies: ['direct-from-hq', 'barrage'], axis: ['ambush'] };
      const rng = createRng(1);
      const start = memoir44.createGame(scenario, { houseRules: rules, start: { hands } }, rng);
      const card = memoir44.applyAction(start, { type: 'play-card', card: 'direct-from-hq' }, rng);
      const [a, b] = memoir44.legalActions(card);
      const after = (state, ...actions) =>
        actions.reduce((now, action) => memoir44.applyAction(now, action, rng), state);
      expect(after(card, a, b)).not.toEqual(after(card, b, a));
      expect(memoir44.hash(after(card, a, b))).toBe(memoir44.hash(after(card, b, a)));
      expect(memoir44.hash(after(card, a))).not.toBe(memoir44.hash(after(card, b)));
    },
  );

  test('two units that have moved in either order', () => {
    const ordered = play(
      position({ units: UNITS }),
      'play-card direct-from-hq',
      'order E5',
      'order G7',
    );
    const [one, other] = [
      play(ordered, 'move E5 D5', 'move G7 G5', 'end-moves'),
      play(ordered, 'move G7 G5', 'move E5 D5', 'end-moves'),
    ];
    expect(memoir44.hash(one)).toBe(memoir44.hash(other));
  });

  test('ignores the order of a hand, but not which cards are in it', () => {
    const holding = (...allies) => memoir44.hash(position({ units: UNITS, hands: { allies } }));
    expect(holding('barrage', 'ambush')).toBe(holding('ambush', 'barrage'));
    expect(holding('barrage', 'ambush')).not.toBe(holding('barrage', 'dig-in'));
  });

  test('two blocks activated in either order', () => {
    const start = town.position({
      blocks: { '0503': 'nato rifle-squad', '0603': 'nato rifle-squad' },
    });
    const [a, b] = [
      ['0503', '0504'],
      ['0603', '0604'],
    ].map(([from, to]) => [`activate ${from}`, `move ${to}`, 'end-activation']);
    expect(fulda.hash(town.play(start, ...a, ...b))).toBe(fulda.hash(town.play(start, ...b, ...a)));
    expect(fulda.hash(town.play(start, ...a))).not.toBe(fulda.hash(town.play(start, ...b)));
  });
});

test('actionKey ignores the order of fields', () => {
  expect(actionKey({ unit: 3, to: 40, type: 'move' })).toBe('move to=40 unit=3');
  expect(actionKey({ type: 'move', to: 40, unit: 3, via: undefined })).toBe('move to=40 unit=3');
  expect(() => actionKey('move')).toThrow('Expected an action');
});

describe('chanceOutcomes', () => {
  const ready = play(
    position({ units: UNITS }),
    'play-card direct-from-hq',
    'order E5',
    'end-orders',
    'end-moves',
  );
  const outcomes = memoir44.chanceOutcomes(ready, first(memoir44, ready, 'attack'));

  test('three dice at infantry hit on half their faces', () => {
    const losses = [0, 1, 2, 3].map((lost) =>
      chanceOf(outcomes, ({ units }) => units[2].figures === 4 - lost),
    );
    [1 / 8, 3 / 8, 3 / 8, 1 / 8].forEach((chance, lost) =>
      expect(losses[lost]).toBeCloseTo(chance, 12),
    );
    // 0 to 3 hits, with 0 to 3 flags.
    expect(outcomes).toHaveLength(10);
  });

  test('the next card is a chance of its own', () => {
    const missed = outcomes.find(({ state, isChance }) => isChance && figuresOn(state, 'F5') === 4);
    expect(missed.probability).toBeCloseTo((2 / 6) ** 3, 12);
    expect(missed.state.players.allies.hand).toHaveLength(4);
    const draws = memoir44.chanceOutcomes(missed.state);
    const { deck } = missed.state;
    expect(draws).toHaveLength(new Set(deck).size);
    expect(chanceOf(draws, ({ players }) => players.allies.hand.includes('barrage'))).toBeCloseTo(
      1 / deck.length,
      12,
    );
    expect(draws.map(({ state, isChance }) => [memoir44.toAct(state), isChance])).toContainEqual([
      'axis',
      false,
    ]);
    expect(() => memoir44.chanceOutcomes(missed.state, { type: 'decline' })).toThrow(
      'give no action',
    );
  });

  test('an action without chance has one outcome, and an illegal one none', () => {
    const start = position({ units: UNITS });
    const action = { type: 'play-card', card: 'direct-from-hq' };
    const state = memoir44.applyAction(start, action, createRng(1));
    expect(memoir44.chanceOutcomes(start, action)).toEqual([
      { probability: 1, state, isChance: false, exact: true },
    ]);
    expect(() => memoir44.chanceOutcomes(start, { type: 'ambush' })).toThrow('not possible now');
    expect(() => memoir44.chanceOutcomes(start)).toThrow('give an action');
    expect(() => memoir44.chanceOutcomes(memoir44.playerView(start, 'allies'), action)).toThrow(
      'full state',
    );
  });

  test("a duel's outcomes have the odds that explainAction gives", () => {
    const blocks = {
      '0503': 'nato rifle-squad revealed',
      '0506': 'pact motor-rifle-squad revealed reacted',
    };
    const state = town.play(town.position({ blocks }), 'activate 0503');
    const fire = first(fulda, state, 'fire');
    const ways = fulda.chanceOutcomes(state, fire);
    const [{ odds }] = fulda.explainAction(state, fire);
    expect(odds.length).toBeGreaterThan(2);
    odds.forEach((chance, lost) =>
      expect(chanceOf(ways, (next) => town.blockFrom(next, '0506').osl === 4 - lost)).toBeCloseTo(
        chance,
        12,
      ),
    );
  });
});

test.each([
  ...[0, 3, 4, 7].map((index) => [memoir44, index, { houseRules: 'all' }]),
  [memoir44, 1, {}],
  ...[0, 3].map((index) => [fulda, index, { setUp: 'ready-made' }]),
])(
  'in seeded game %#, what happens is among the outcomes, and hashes tell positions apart',
  (game, index, options) => {
    const rng = createRng(index);
    let state = game.createGame(game.scenarios[index], options, rng);
    const seen = new Set();
    let checked = 0;
    for (let i = 0; i < 150 && !state.outcome; i++) {
      const actions = game.legalActions(state);
      expect(new Set(actions.map(actionKey)).size).toBe(actions.length);
      const action = actions[rng.int(actions.length)];
      const next = game.applyAction(state, action, rng);
      const outcomes = game.chanceOutcomes(state, action);
      expect(chanceOf(outcomes, () => true)).toBeCloseTo(1, 9);
      if (outcomes.every(({ exact, isChance }) => exact && !isChance)) {
        expect(outcomes.map((outcome) => game.hash(outcome.state))).toContain(game.hash(next));
        checked++;
      }
      expect(seen.has(game.hash(next))).toBe(false);
      seen.add(game.hash(next));
      if (i % 25 === 0) {
        const view = game.playerView(next, game.sides[0]);
        expect([viaJson(next), viaJson(view)].map(game.hash)).toEqual([next, view].map(game.hash));
        const sample = game.sampleClone(view, createRng(i));
        expect([sample, Object.isFrozen(sample)]).toEqual([
          game.sampleState(viaJson(view), createRng(i)),
          false,
        ]);
      }
      state = next;
    }
    expect(checked).toBeGreaterThan(80);
  },
);
