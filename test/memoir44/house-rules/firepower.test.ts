import { expect, test } from 'vitest';
import { diceFor, eventsOf, explain, play } from '../position.js';
import { attacks, command, diceByRange, skirmish } from '../skirmish.js';

const rules = ['firepower'];

test.each([
  ['infantry', ['1 1 1', '2 1 1', '3 2 1', '3 2 1']],
  ['resistance', ['1 1 1', '2 1 1', '3 2 1']],
  ['special-forces', ['2 1 1', '2 2 1', '3 2 1', '3 2 1']],
  ['armour', ['1 1 1', '2 2 2', '3 3 3']],
  ['elite-armour', ['1 1 1', '2 2 2', '3 3 3', '3 3 3']],
  ['artillery', ['2 2 1 1 1 1', '3 3 2 2 1 1']],
])('%s, from one figure up: %j', (type, rows) => {
  const dice = (on) =>
    rows.map((_, i) => diceByRange(type, 'infantry', { rules: on, left: i + 1 }));
  expect(dice(rules)).toEqual(rows);
  expect(dice([])).toEqual(rows.map(() => rows.at(-1)));
});

test('a unit larger than the table uses its fullest row', () => {
  expect(diceByRange('infantry 6', 'infantry', { rules })).toBe('3 2 1');
});

test('one gun on a mountain keeps its range', () => {
  const setUp = { rules, left: 1, terrain: { A5: 'mountain' } };
  expect(diceByRange('artillery', 'infantry', setUp)).toBe('2 2 1 1 1 1 1');
});

// Each attacker starts the scenario this weak: full strength is still the first column.
test.each([
  ['armour 2', 'H5', { H5: 'town' }, 1],
  ['infantry 2', 'I5', { I5: 'town' }, 0],
  ['armour 1', 'G5', { G5: 'forest' }, 1],
  ['armour 1', 'G5', { F5: 'town' }, 1],
  ['armour 1', 'G5', { F5: 'town', G5: 'hill' }, 0],
  ['infantry 1', 'G5', { F5: 'wire', G5: 'forest' }, 1],
  ['infantry 2', 'H5', { H5: 'hill' }, 1],
  ['infantry 2', 'H5', { F5: 'wire', H5: 'hill' }, 0],
  ['infantry 1', 'H5', { G5: 'forest' }, 0],
  ['infantry 1', 'G5', { F5: 'shore' }, 0],
])('minimum die: %s on F5 at %s with %j rolls %i', (attacker, to, terrain, dice) => {
  const units = { F5: `allies ${attacker}`, [to]: 'axis infantry' };
  expect(diceFor(skirmish({ units, terrain, rules }), 'F5', to)).toBe(dice);
  expect(attacks(command({ units, terrain, rules }, 'F5'))).toHaveLength(dice);
});

test.each([
  ['infantry 1', {}, 2],
  ['armour 1', { H5: 'forest' }, 1],
  ['armour 1', { F5: 'town', H5: 'hill' }, 1],
  ['armour 1', { F5: 'town', H5: 'town' }, 0],
])(
  'a bonus comes after the table and counts at full strength: %s, %j',
  (attacker, terrain, dice) => {
    const units = { F5: `allies ${attacker}`, H5: 'axis infantry' };
    const start = skirmish({ units, terrain, rules, hands: { allies: ['firefight'] } });
    const state = play(start, 'play-card firefight', 'order F5');
    expect(attacks(state)).toHaveLength(Math.min(dice, 1));
    if (dice > 0) expect(diceFor(state, 'F5', 'H5')).toBe(dice);
  },
);

test('a weakened ambusher rolls fewer dice, and so does the attacker that it weakens', () => {
  const units = { F5: 'allies infantry 3', G5: 'axis infantry 2' };
  const setUp = { units, rules, hands: { axis: ['ambush'] } };
  const state = command(setUp, 'F5', 'attack F5 G5', 'ambush: grenade grenade star');
  expect(eventsOf(state, 'attacked').map(({ faces }) => faces.length)).toEqual([2, 1]);
});

test('the explanation names the rule for the lost die and for the minimum', () => {
  const units = { F5: 'allies armour 2', H5: 'axis infantry' };
  expect(
    explain(skirmish({ units, rules, terrain: { H5: 'town' } }), 'F5', 'H5').modifiers,
  ).toEqual([
    { kind: 'base', dice: 3, rule: 'official', source: null },
    { kind: 'protection', dice: -2, rule: 'official', source: 'town' },
    { kind: 'base', dice: -1, rule: 'firepower', source: null },
    { kind: 'adjustment', dice: 1, rule: 'firepower', source: null },
  ]);
});
