import { expect, test } from 'vitest';
import { eventsOf, explain, hex } from '../position.js';
import { command, diceByRange, skirmish } from '../skirmish.js';

const rules = ['snipers'];

test("a sniper's range is 4, not 5", () => {
  expect(diceByRange('sniper', 'infantry', { rules })).toBe('1 1 1 1');
  expect(diceByRange('sniper', 'infantry')).toBe('1 1 1 1 1');
});

test('the fifth hex is refused in the name of the rule', () => {
  const state = skirmish({ units: { B5: 'allies sniper', G5: 'axis infantry' }, rules });
  expect(explain(state, 'B5', 'G5').refusal).toMatchObject({
    code: 'out-of-range',
    rule: 'snipers',
  });
});

test.each([
  ['B5', 'infantry', 'end-orders', 1],
  ['C5', 'infantry', 'end-orders', 0],
  ['A5', 'infantry', 'end-orders', 0],
  ['B5', 'armour', 'end-orders', 0],
  ['D5', 'infantry', 'move D5 B5', 1],
])('a sniper on %s, with %s on G5, after %s reports %i lost targets', (at, type, line, count) => {
  const state = command({ units: { [at]: 'allies sniper', G5: `axis ${type}` }, rules }, at, line);
  const lost = { rule: 'snipers', effect: 'target-out-of-range', hex: hex(state, 'G5') };
  expect(eventsOf(state, 'rule-applied')).toMatchObject(Array(count).fill(lost));
});
