import { expect, test } from 'vitest';
import { addLibraryRule } from '../../fields.js';
import { diceFor, options } from '../../position.js';
import { attacks, command, diceByRange, skirmish } from '../../skirmish.js';

/** Switches on a rule that changes only these seams. */
function amending(id, seams) {
  addLibraryRule({ id, number: 99, title: id, summary: id, amend: () => seams });
  return [id];
}

test('a rule above can deny the die of a cross-hair', () => {
  const rules = amending('no-die', { crossHairDice: () => 0 });
  const units = { B5: 'allies big-gun', G5: 'axis infantry' };
  expect(diceFor(command({ units, rules }, 'B5', 'attack B5 G5: infantry'), 'B5', 'G5')).toBe(1);
});

test("a rule above can keep spotting's cross-hairs without its range", () => {
  const rules = amending('no-range', { spotterAddsRange: () => false });
  const specialRules = { spotting: [{ side: 'allies', hexes: ['M1'] }] };
  const units = { B5: 'allies artillery', G5: 'axis infantry', I5: 'axis infantry' };
  const state = command({ units, rules, specialRules }, 'B5', 'attack B5 G5: infantry');
  expect([diceFor(state, 'B5', 'G5'), diceFor(state, 'B5', 'I5')]).toEqual([2, 0]);
});

test('a rule above can say when a mortar is ready', () => {
  const rules = amending('packed', { weaponIsReady: () => false });
  expect(diceByRange('mortar-team', 'infantry', { rules })).toBe('3 2 1');
});

test('a rule above can let a unit walk on from its landing craft, still without a battle', () => {
  const rules = amending('walk-on', { landingEntry: () => 'free' });
  const units = { f2: 'allies armour landingCraft=true', G5: 'axis infantry' };
  const state = command({ face: 'beach', units, rules }, 'f2', 'move f2 G3');
  expect(options(state, 'move')).toContain('move G3 g4');
  expect(attacks(state)).toEqual([]);
});

test("a rule above can spread a leader's benefits", () => {
  const rules = amending('all-led', { isInspired: () => true });
  const units = { A1: 'allies infantry leader=true', F5: 'allies infantry', G5: 'axis infantry' };
  expect(diceFor(skirmish({ units, rules }), 'F5', 'G5')).toBe(4);
});
