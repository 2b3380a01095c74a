import { expect, test } from 'vitest';
import { defineRule as defineFuldaRule } from '../../../src/fulda/engine.js';
import { createRng } from '../../../src/index.js';
import { firepower, mortars, retreat } from '../../../src/memoir44/all-rules.js';
import { createMemoir44, defineMark, defineRule } from '../../../src/memoir44/engine.js';
import { scenarioOf } from '../position.js';

const PLAIN = scenarioOf({ units: { G5: 'allies infantry', I5: 'axis infantry' } });

const invalidRule = (words) =>
  expect.objectContaining({ code: 'invalid-rule', message: expect.stringContaining(words) });

function startWith(definition) {
  const game = createMemoir44({ rules: [defineRule({ id: 'club', ...definition })] });
  return { game, state: game.createGame(PLAIN, { houseRules: 'all' }, createRng(1)) };
}

test("a game's rules do not follow the order in which they were given", () => {
  const idsOf = (rules) => createMemoir44({ rules }).rules.map(({ id }) => id);
  expect(idsOf([retreat, mortars, firepower])).toEqual(idsOf([firepower, mortars, retreat]));
});

test.each([defineRule, defineFuldaRule])('a limit must name a setting or a table', (define) => {
  const rule = { id: 'club', settings: { dice: 1, mud: { guns: 1 } }, amend: () => ({}) };
  for (const path of ['die', 'dic', 'guns', 'mud.gun'])
    expect(() => define({ ...rule, limits: { [path]: [1, 3] } })).toThrow(invalidRule(path));
  for (const path of ['dice', 'mud', 'mud.guns'])
    expect(() => define({ ...rule, limits: { [path]: [1, 3] } })).not.toThrow();
});

test('a mark that no rule lists cannot get into a save', () => {
  const begun = defineMark('begun', 'boolean');
  const amend = () => ({ startTurn: (field) => begun.set(field.state, true) });
  expect(() => startWith({ amend })).toThrow(invalidRule('"marks"'));
  const { game, state } = startWith({ amend, marks: [begun] });
  expect(begun.get(game.load(game.save(state)))).toBe(true);
});

const HALVED = [1.5, 1.5, 1.5];

test.each([
  ['diceByRange', () => ({ diceByRange: () => HALVED })],
  ['profile', (below) => ({ profile: (...of) => ({ ...below.profile(...of), dice: HALVED }) })],
  ['withProfile', (_, tools) => ({ firingAs: (it) => tools.withProfile(it, { dice: HALVED }) })],
])('half a die from %s is refused', (_, amend) => {
  expect(() => {
    const { game, state } = startWith({ amend });
    game.explainAttack(state, state.units[0].hex, state.units[1].hex);
  }).toThrow(invalidRule('1.5 dice'));
});
