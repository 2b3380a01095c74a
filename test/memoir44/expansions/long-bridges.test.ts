import { expect, test } from 'vitest';
import { figuresOn, reach } from '../position.js';
import { command, skirmish, words } from '../skirmish.js';

const AROUND = words('F5 H5 f6 g6 f4 g4');

test.each([
  [1, 'f6 g6 f4 g4'],
  [2, 'g6 f4'],
  [3, 'H5 g6 F5 f4'],
  [4, 'F5 H5'],
  [5, 'F5 f6 H5 g4'],
  [6, 'f6 g4'],
])('a span of orientation %i is entered and left by %s', (orientation, ends) => {
  const terrain = { G5: `river + bridge-section orientation=${orientation}` };
  const from = (name) => reach(skirmish({ units: { [name]: 'allies artillery' }, terrain }), name);
  expect(from('G5').sort()).toEqual(words(ends));
  expect(AROUND.filter((name) => from(name).includes('G5'))).toEqual(words(ends));
});

test('its sides bar a retreat', () => {
  const units = { E5: 'allies artillery', G5: 'axis infantry' };
  const terrain = { G5: 'river + bridge-section orientation=4' };
  expect(figuresOn(command({ units, terrain }, 'E5', 'attack E5 G5: flag star star'), 'G5')).toBe(
    3,
  );
});
