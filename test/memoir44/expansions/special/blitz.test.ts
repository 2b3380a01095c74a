import { expect, test } from 'vitest';
import { army, played } from '../../commands.js';
import { options, play, position, reach } from '../../position.js';
import { skirmish } from '../../skirmish.js';

const hexesEast = (hexes) => [...'BCDEF'].filter((letter) => hexes.includes(`${letter}5`)).length;

test.each([
  [{ blitz: true }, 'allies armour', 2],
  [{ blitz: true }, 'allies elite-armour', 2],
  [{ blitz: true }, 'allies armour longestMove=1', 1],
  [{ blitz: true }, 'allies cavalry', 3],
  [{ blitz: true }, 'axis armour', 3],
  [{ blitz: false }, 'allies armour', 3],
  [{ slowArmour: ['axis'] }, 'axis armour', 2],
  [{ slowArmour: ['axis'] }, 'allies armour', 3],
  [{ blitz: true, slowArmour: ['axis'] }, 'allies armour', 2],
])('under %j, %s moves %i', (specialRules, unit, hexes) => {
  expect(hexesEast(reach(skirmish({ units: { A5: unit }, specialRules }), 'A5'))).toBe(hexes);
});

test('Armor Assault does not lift the limit', () => {
  const units = { A5: 'allies armour', M9: 'axis infantry' };
  const state = play(played('armor-assault', { units, specialRules: { blitz: true } }), 'order A5');
  expect(hexesEast(options(state).map((line) => line.slice(-2)))).toBe(2);
});

test('a road still adds its hex', () => {
  const terrain = army('road', 'A5 B5 C5 D5 E5');
  const state = skirmish({
    units: { A5: 'allies armour' },
    terrain,
    specialRules: { blitz: true },
  });
  expect(hexesEast(reach(state, 'A5'))).toBe(3);
});

test.each([
  [{ blitz: true }, 'axis', true],
  [{ blitz: true }, 'allies', false],
  [{ slowArmour: ['allies'] }, 'axis', false],
])('under %j, the %s have air strikes: %s', (specialRules, first, strikes) => {
  const units = { G3: 'allies infantry', G7: 'axis infantry' };
  const state = position({ units, first, specialRules, hands: { [first]: ['recon-centre'] } });
  expect(options(state).includes('play-card recon-centre air-power')).toBe(strikes);
});
