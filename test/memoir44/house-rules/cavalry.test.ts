import { expect, test } from 'vitest';
import { diceFor, eventsOf, explain, play } from '../position.js';
import { command, diceByRange, offers, skirmish } from '../skirmish.js';

const rules = ['cavalry'];

test.each([
  ['cavalry', rules, 4, '3 2 1'],
  ['cavalry motorised=true', rules, 4, '3 2 1'],
  ['cavalry', [], 4, '2 1'],
  ['cavalry', rules, 1, '3 2 1'],
  ['cavalry', [...rules, 'firepower'], 3, '3 2 1'],
  ['cavalry', [...rules, 'firepower'], 2, '2 1 1'],
  ['cavalry', [...rules, 'firepower'], 1, '1 1 1'],
])('%s under %j with %i figures rolls %s', (unit, ids, left, dice) => {
  expect(diceByRange(unit, 'infantry', { rules: ids, left })).toBe(dice);
});

test.each([
  [['firepower'], 0],
  [['firepower', ...rules], 1],
])('the minimum die: under %j one figure rolls %i at a town 2 hexes away', (ids, dice) => {
  const units = { F5: 'allies cavalry 1', H5: 'axis infantry' };
  expect(diceFor(skirmish({ units, rules: ids, terrain: { H5: 'town' } }), 'F5', 'H5')).toBe(dice);
});

test('the extra die is credited to the rule', () => {
  const state = skirmish({ units: { F5: 'allies cavalry', G5: 'axis infantry' }, rules });
  expect(explain(state, 'F5', 'G5').modifiers.at(-1)).toMatchObject({ dice: 1, rule: 'cavalry' });
});

test('a flag drives it 1 or 2 hexes; officially, 1', () => {
  const units = { F5: 'allies artillery', G5: 'axis cavalry' };
  const flagged = (ids) =>
    command({ units, rules: ids }, 'F5', 'attack F5 G5: flag star star', 'retreat g6');
  expect(offers(flagged([]))).toEqual([]);
  expect(offers(flagged(rules))).toEqual(['hold', 'retreat G7', 'retreat H7']);
  const further = play(flagged(rules), 'retreat G7');
  expect([eventsOf(further, 'moved')[0].rule, offers(further)]).toEqual(['cavalry', []]);
});
