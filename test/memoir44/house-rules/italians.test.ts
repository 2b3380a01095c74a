import { expect, test } from 'vitest';
import { eventsOf, figuresOn, options } from '../position.js';
import { command, offers } from '../skirmish.js';
import { effectsOf } from './fronts.js';

const id = 'italians';
const ITALY = { specialRules: { italian: 'axis' } };
const BOTH = [id, 'desert-breakdowns'];

test.each([
  [BOTH, ITALY, '', 0],
  [BOTH, { nations: { axis: 'it' } }, '', 0],
  [BOTH, { nations: { axis: 'de' } }, ' nation=it', 0],
  [BOTH, ITALY, ' nation=de', 1],
  [BOTH, {}, '', 1],
  [['desert-breakdowns'], ITALY, '', 1],
])('under %j with %j, armour%s makes %i breakdown tests', (rules, army, traits, tests) => {
  const setUp = { face: 'desert', first: 'axis', rules, units: { A5: `axis armour${traits}` } };
  const state = command({ ...setUp, ...army }, 'A5', `end-orders: ${'flag'.repeat(tests)}`);
  expect(eventsOf(state, 'rolled')).toHaveLength(tests);
  expect(effectsOf(state, id)).toEqual(tests === 0 ? ['breakdown-test-skipped'] : []);
});

const flagged = (rules, type, ...lines) => {
  const units = { G5: `axis ${type}`, f4: 'allies infantry' };
  return command({ ...ITALY, rules, units }, 'f4', 'attack f4 G5: flag star star', ...lines);
};

test.each([
  [[], 'infantry', true],
  [[id], 'infantry', false],
  [[id], 'armour', false],
  [[id], 'ski-troops', true],
  [[id, 'armour-classes'], 'armour', true],
])('under %j Italian %s may go past the first hex of a retreat: %s', (rules, type, goesOn) => {
  expect(offers(flagged(rules, type, 'retreat g6')).includes('retreat H7')).toBe(goesOn);
});

test('the shorter retreat is reported only where it is shorter', () => {
  expect(effectsOf(flagged([id], 'infantry'), id)).toEqual(['retreat-shortened']);
  expect(effectsOf(flagged([id], 'ski-troops'), id)).toEqual([]);
  expect(effectsOf(flagged([id], 'infantry nation=de'), id)).toEqual([]);
});

test('Italian artillery may still ignore a flag', () => {
  expect(options(flagged([id], 'artillery'))).toContain('hold');
});

test('rule 2 still sends Italians away from the fire, one hex a flag', () => {
  expect(offers(flagged([id, 'retreat'], 'infantry'))).toEqual(
    ['H5', 'f6', 'g6'].map((hex) => `retreat ${hex}`),
  );
  const state = flagged([id, 'retreat'], 'infantry', 'retreat H5');
  expect([figuresOn(state, 'H5'), offers(state)]).toEqual([4, ['decline', 'take-ground']]);
});
