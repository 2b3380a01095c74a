import { expect, test } from 'vitest';
import { pickIndex } from '../../src/core/chance.js';
import { createRng, memoir44 } from '../../src/index.js';

const take = (rng, count, bound = 1000) => Array.from({ length: count }, () => rng.int(bound));
const coded = (code) => expect.objectContaining({ code });

test('it is xoshiro128**: the state 1, 2, 3, 4 gives the sequence of that algorithm', () => {
  // rotl(2 × 5, 7) × 9, and so on by hand from the published recurrence.
  expect(take(createRng([1, 2, 3, 4]), 4, 2 ** 32)).toEqual([11520, 0, 5927040, 70819200]);
});

test('a saved generator goes on where it was', () => {
  const rng = createRng(1944);
  take(rng, 17);
  const restored = createRng(JSON.parse(JSON.stringify(rng.save())));
  expect(take(restored, 50)).toEqual(take(rng, 50));
});

test('neighbouring seeds differ, and a number is the same seed as its digits', () => {
  expect(take(createRng(1), 9)).not.toEqual(take(createRng(2), 9));
  expect(take(createRng(7), 9)).toEqual(take(createRng('7'), 9));
});

test('the six sides of a die are equally likely', () => {
  const rolls = take(createRng(3), 60_000, 6);
  const counts = [0, 1, 2, 3, 4, 5].map((side) => rolls.filter((roll) => roll === side).length);
  const chiSquared = counts.reduce((sum, count) => sum + (count - 10_000) ** 2 / 10_000, 0);
  expect(chiSquared).toBeLessThan(20.5);
});

test.each([[undefined], [NaN], [{}], [[0, 0, 0, 0]], [[1, 2, 3]], [[1, 2, 3, -4]]])(
  '%j is no seed',
  (seed) => {
    expect(() => createRng(seed)).toThrow(coded('invalid-argument'));
  },
);

test.each([0, -1, 1.5, NaN, 2 ** 33])('%d is no bound', (bound) => {
  expect(() => createRng(1).int(bound)).toThrow(coded('invalid-argument'));
});

test('named dice give their faces in order, and then run out', () => {
  const dice = memoir44.namedDice(['flag', 'infantry', 'grenade']);
  expect(take(dice, 3, 6)).toEqual([5, 0, 3]);
  expect(() => dice.int(6)).toThrow(coded('out-of-dice'));
});

test('a draw among six cards does not use up a named die', () => {
  const dice = memoir44.namedDice(['star'], createRng(1));
  pickIndex(dice, 6);
  expect(dice.int(6)).toBe(4);
});

test('a face that the die does not have is refused with its place', () => {
  expect(() => memoir44.namedDice(['star', 'tank'])).toThrow(/"tank" is not a face.*faces\[1\]/);
});

test('a generator that answers out of range is refused', () => {
  const broken = { int: (bound) => bound };
  expect(() => memoir44.createGame(memoir44.scenarios[0], {}, broken)).toThrow(
    coded('invalid-argument'),
  );
});
