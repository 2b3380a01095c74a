import { expect, test } from 'vitest';
import { memoir44 } from '../../../src/index.js';
import { skirmish } from '../skirmish.js';

const chosen = (rules) => skirmish({ units: {}, rules }).houseRules;

test('the first three rules are listed by number', () => {
  expect(memoir44.houseRules.slice(0, 3).map(({ number, id }) => [number, id])).toEqual([
    [1, 'firepower'],
    [2, 'retreat'],
    [3, 'armour-classes'],
  ]);
});

test('ids may come in any order, and more than once', () => {
  expect(chosen(['armour-classes', 'firepower', 'firepower'])).toEqual([
    'firepower',
    'armour-classes',
  ]);
  expect(chosen('all')).toEqual(memoir44.houseRules.map(({ id }) => id));
  expect(chosen([])).toEqual([]);
});

test.each([
  [['armor-classes'], 'unknown-rule', /"armor-classes".*Did you mean "armour-classes"/],
  [['retreat', 'Firepower'], 'unknown-rule', /Did you mean "firepower"/],
  [[2], 'unknown-rule', /Did you mean "retreat"/],
  [['constructor'], 'unknown-rule', /"constructor"/],
  [['slopes'], 'unknown-rule', /"slopes"/],
  [[null], 'unknown-rule', /null/],
  ['firepower', 'invalid-argument', /list of ids/],
])('%j is an error', (rules, code, message) => {
  expect(() => chosen(rules)).toThrow(
    expect.objectContaining({ code, message: expect.stringMatching(message) }),
  );
});
