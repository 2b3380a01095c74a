import { expect, test } from 'vitest';
import { diceFor, explain } from '../position.js';
import { skirmish } from '../skirmish.js';

const siege = (type, from, rules, G5 = 'fortress') =>
  skirmish({ rules, units: { [from]: `allies ${type}`, G5: 'axis infantry' }, terrain: { G5 } });

test.each([
  ['infantry', 'F5', 2, 1],
  ['infantry', 'E5', 1, 0],
  ['special-forces', 'F5', 2, 1],
  ['cavalry', 'F5', 1, 0],
  ['armour', 'F5', 1, 1],
  ['artillery', 'F5', 3, 3],
  ['engineers', 'F5', 3, 3],
  ['engineers', 'E5', 1, 0],
  ['sniper', 'E5', 1, 1],
  ['mortar-team', 'E5', 2, 2],
])('%s on %s rolls %i, and %i with the rule', (type, from, ...dice) => {
  const states = [siege(type, from, []), siege(type, from, ['fortresses'])];
  expect(states.map((state) => diceFor(state, from, 'G5'))).toEqual(dice);
});

test('the second die is credited to the rule', () => {
  expect(explain(siege('infantry', 'F5', ['fortresses']), 'F5', 'G5').modifiers).toContainEqual({
    kind: 'protection',
    dice: -1,
    rule: 'fortresses',
    source: 'fortress',
  });
});

test('sandbags add nothing to it', () => {
  expect(diceFor(siege('infantry', 'F5', ['fortresses'], 'fortress + sandbags'), 'F5', 'G5')).toBe(
    1,
  );
});

test('other buildings are unchanged', () => {
  const units = { F5: 'allies infantry', G5: 'axis infantry' };
  const terrain = { F5: 'fortress', G5: 'bunker' };
  expect(diceFor(skirmish({ rules: ['fortresses'], units, terrain }), 'F5', 'G5')).toBe(2);
});

test('under `firepower` the minimum die holds only where full strength has one', () => {
  const rules = ['firepower', 'fortresses'];
  const dice = ['F5', 'E5'].map((from) => diceFor(siege('infantry 1', from, rules), from, 'G5'));
  expect(dice).toEqual([1, 0]);
});
