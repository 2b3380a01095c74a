import { expect, test } from 'vitest';
import { played } from '../commands.js';
import { diceFor, explain, play } from '../position.js';
import { command, skirmish } from '../skirmish.js';

const rules = ['bunkers'];

const against = (attacker, G5 = 'bunker', ids = rules) => ({
  units: { E5: `allies ${attacker}`, G5: 'axis infantry' },
  terrain: { G5 },
  rules: ids,
});

test.each([
  ['artillery', 'bunker', 1, 3],
  ['mobile-artillery', 'bunker', 1, 3],
  ['rockets', 'bunker', 1, 3],
  ['mortar-team', 'bunker', 1, 2],
  ['artillery', 'bunker owner=allies', 1, 3],
  ['big-gun', 'bunker', 3, 3],
  ['heavy-anti-tank-gun', 'bunker', 2, 2],
  ['artillery', 'field-bunker', 3, 3],
  ['artillery', 'fortress', 3, 3],
])('%s at a %s rolls %i; officially, %i', (attacker, cover, on, off) => {
  const dice = (ids) => diceFor(skirmish(against(attacker, cover, ids)), 'E5', 'G5');
  expect([dice(rules), dice([])]).toEqual([on, off]);
});

test('the lost dice are credited to the rule', () => {
  expect(explain(skirmish(against('artillery')), 'E5', 'G5').modifiers).toMatchObject([
    { kind: 'base', dice: 3, rule: 'official' },
    { kind: 'adjustment', dice: -2, rule: 'bunkers' },
  ]);
});

test('no bonus raises the one die', () => {
  const state = play(played('firefight', against('artillery ace=true')), 'order E5');
  expect(diceFor(state, 'E5', 'G5')).toBe(1);
});

test.each([
  ['B5', { B5: 'ford' }],
  ['A9', {}],
])('artillery on %s, with %j, gains no attack that it had not', (from, terrain) => {
  const units = { [from]: 'allies artillery', G5: 'axis infantry' };
  const state = skirmish({ units, terrain: { ...terrain, G5: 'bunker' }, rules });
  expect(diceFor(state, from, 'G5')).toBe(0);
});

test("rule 4's rockets roll one die, and its mortars once they are set up", () => {
  const ids = [...rules, 'katyusha', 'mortars'];
  expect(diceFor(skirmish(against('rockets', 'bunker', ids)), 'E5', 'G5')).toBe(1);
  const units = { F5: 'allies mortar-team', G5: 'axis infantry' };
  const spec = { units, terrain: { G5: 'bunker' }, rules: ids };
  expect(diceFor(skirmish(spec), 'F5', 'G5')).toBe(2);
  expect(diceFor(command(spec, 'F5', 'set-up-mortars F5'), 'F5', 'G5')).toBe(1);
});

test.each([
  ['bunker', rules, 3],
  ['bunker', [], 4],
  ['field-bunker', rules, 4],
])('a big gun that has marked a %s, under %j, rolls %i', (cover, ids, dice) => {
  const state = command(against('big-gun', cover, ids), 'E5', 'attack E5 G5: infantry star star');
  expect(diceFor(state, 'E5', 'G5')).toBe(dice);
});

test('the cross-hair die that it takes back is credited to the rule', () => {
  const state = command(against('big-gun'), 'E5', 'attack E5 G5: infantry star star');
  expect(explain(state, 'E5', 'G5').modifiers.slice(1)).toMatchObject([
    { kind: 'bonus', dice: 1, rule: 'cross-hairs' },
    { kind: 'bonus', dice: -1, rule: 'bunkers' },
  ]);
});
