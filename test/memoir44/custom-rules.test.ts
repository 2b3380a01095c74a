import { expect, test } from 'vitest';
import { state as example } from '../../docs/examples/house-rule.js';
import { createRng, memoir44 } from '../../src/index.js';
import { playOn } from '../properties/game-suite.js';
import {
  diceFor,
  eventsOf,
  explain,
  figuresOn,
  play,
  position,
  reach,
  scenarioOf,
} from './position.js';

const HILL = { units: { G5: 'allies infantry', H5: 'axis infantry' }, terrain: { G5: 'hill' } };

test("the guide's rule adds its die, and is named for it", () => {
  const state = position({ ...HILL, rules: ['high-ground'] });
  expect([diceFor(position(HILL), 'G5', 'H5'), diceFor(state, 'G5', 'H5')]).toEqual([3, 4]);
  expect(explain(state, 'G5', 'H5').modifiers.at(-1)).toMatchObject({
    kind: 'bonus',
    dice: 1,
    rule: 'high-ground',
  });
});

test("the guide's game is saved, sampled and played to its end", () => {
  const loaded = memoir44.load(memoir44.save(example));
  const sample = memoir44.sampleState(memoir44.playerView(loaded, 'axis'), createRng(1));
  expect(sample.houseRules).toEqual(['firepower', 'high-ground']);
  expect(playOn(memoir44, sample, createRng(2), 100_000).outcome).not.toBeNull();
});

test('a save that names a missing rule is refused with its id', () => {
  const text = memoir44.save(example).replace('"high-ground"', '"fog-of-war"');
  expect(() => memoir44.load(text)).toThrow(
    expect.objectContaining({
      code: 'unknown-rule',
      message: expect.stringContaining('"fog-of-war"'),
    }),
  );
});

test('a rule can roll, wound, remember through a save, and refuse', () => {
  const fatigue = memoir44.defineRule({
    id: 'fatigue',
    amend: (below, { roll, wound, remember, recall }) => ({
      applyRoll(attack, faces) {
        below.applyRoll(attack, faces);
        const { field, attacker } = attack;
        remember(attacker.unit, field.state.turn + 2);
        if (roll(field, 1).includes('star')) wound(field, attacker.unit, 1);
      },
      orderBan: (field, unit) =>
        recall(unit) === field.state.turn
          ? { code: 'tired', reason: 'It must rest' }
          : below.orderBan(field, unit),
    }),
  });
  const start = position({
    units: { G5: 'allies infantry', I5: 'axis infantry', E1: 'allies infantry' },
    rules: [fatigue],
  });
  const fought = play(
    start,
    'play-card probe-centre',
    'order G5',
    'attack G5 I5: armour armour star',
  );
  expect([figuresOn(fought, 'G5'), eventsOf(fought, 'figures-lost')[0].rule]).toEqual([
    3,
    'fatigue',
  ]);
  const later = play(
    memoir44.load(memoir44.save(fought)),
    'play-card probe-left',
    'play-card attack-centre',
  );
  expect(memoir44.checkAction(later, { type: 'order', unit: 0 })).toEqual({
    code: 'tired',
    reason: 'It must rest',
    rule: 'fatigue',
  });
});

test('defining an id again replaces the rule for new games', () => {
  const diceUnder = (dice) => {
    const rule = memoir44.defineRule({ id: 'fixed-dice', amend: () => ({ dice: () => dice }) });
    return diceFor(position({ ...HILL, rules: [rule] }), 'G5', 'H5');
  };
  expect([diceUnder(1), diceUnder(2)]).toEqual([1, 2]);
});

test.each([
  [{ id: 'firepower', amend: () => ({}) }, /already uses/],
  [{ id: 'My Rule', amend: () => ({}) }, /small letters/],
  [{ id: 'idle' }, /"amend" is missing/],
  [{ id: 'typo', amend: () => ({ protecton: () => 0 }) }, /Did you mean "protection"/],
  [{ id: 'empty', amend: () => undefined }, /object of seams/],
])('the faulty rule %# is refused', (definition, message) => {
  const use = () => position({ ...HILL, rules: [memoir44.defineRule(definition)] });
  expect(use).toThrow(
    expect.objectContaining({ code: 'invalid-rule', message: expect.stringMatching(message) }),
  );
});

test('the order in which ids are given makes no difference', () => {
  const ids = memoir44.houseRules.map(({ id }) => id);
  const played = (houseRules) =>
    playOn(
      memoir44,
      memoir44.createGame(memoir44.scenarios[0], { houseRules }, createRng(1)),
      createRng(2),
      500,
    );
  expect(played(ids.toReversed())).toEqual(played('all'));
});

test('relevantRules leaves out the rules that a scenario cannot use', () => {
  const scenario = scenarioOf({
    units: { G5: 'allies sniper', H5: 'axis infantry' },
    terrain: { A1: 'fortress' },
  });
  const chosen = ['storch', 'fortresses', 'cavalry', 'snipers', 'retreat', 'caves'];
  expect(memoir44.relevantRules(scenario, chosen)).toEqual(['retreat', 'snipers', 'fortresses']);
});

const LONE = { A1: 'allies infantry', M9: 'axis infantry' };
const ruleWith = (seams) => memoir44.defineRule({ id: 'odd', amend: () => seams });
const refused = (message) =>
  expect.objectContaining({ code: 'invalid-rule', message: expect.stringContaining(message) });
const reachUnder = (seams) => reach(position({ rules: [ruleWith(seams)], units: LONE }), 'A1');

test.each([1.5, 0, -1, NaN, undefined, Infinity])('a step that costs %s is refused', (cost) => {
  expect(() => reachUnder({ stepCost: () => cost })).toThrow(refused('stepCost'));
});

test('a step that costs more than the longest move is never taken', () => {
  expect(reachUnder({ moveAllowance: () => 500, stepCost: () => 1000 })).toEqual([]);
});

test.each(['bonus', 'protection', 'penalty', 'dice'])('half a die of %s is refused', (seam) => {
  const rules = [ruleWith({ [seam]: () => 0.5 })];
  expect(() => diceFor(position({ ...HILL, rules }), 'G5', 'H5')).toThrow(refused(seam));
});

test('fewer than no dice are none', () => {
  const rules = [ruleWith({ dice: () => -1 })];
  expect(diceFor(position({ ...HILL, rules }), 'G5', 'H5')).toBe(0);
});

test('a rule that asks for moves in the middle of a search is refused', () => {
  let hasAsked = false;
  function entry() {
    if (!hasAsked) {
      hasAsked = true;
      reach(state, 'M9');
    }
    return 'free';
  }
  const state = position({ rules: [ruleWith({ entry })], units: LONE });
  expect(() => reach(state, 'A1')).toThrow(refused('asked for moves'));
});

test('a search under other rules does not disturb one that is under way', () => {
  const plain = position({ units: LONE });
  const entry = () => (reach(plain, 'M9').length > 0 ? 'free' : 'no');
  expect(reachUnder({ entry })).toEqual(reach(plain, 'A1'));
});

test('a rule that empties both hands is refused, and does not hang the game', () => {
  const options = { houseRules: [ruleWith({ cardsDue: () => 0 })] };
  const state = memoir44.createGame(memoir44.scenarios[0], options, createRng(1));
  expect(() => playOn(memoir44, state, createRng(2), 100_000)).toThrow(refused('without a card'));
});

test('the odds of a thousand dice are refused, and not worked out for hours', () => {
  const id = memoir44.defineRule({ id: 'bucket-of-dice', amend: () => ({ dice: () => 1000 }) });
  const state = position({ rules: [id], units: { G5: 'allies infantry', H5: 'axis infantry' } });
  expect(() => diceFor(state, 'G5', 'H5')).toThrow('odds are worked out for up to 40');
});
