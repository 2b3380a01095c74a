import { expect, test } from 'vitest';
import { play } from '../position.js';
import { attacks, refusalOf } from '../skirmish.js';
import { effectsOf, hexesEast, withCard } from './fronts.js';

const id = 'infantry-assault';

const assault = (unit, rules, { units, ...rest } = {}) =>
  withCard(`${id} left`, { rules, units: { A5: `allies ${unit}`, ...units }, ...rest }, 'order A5');

/** The unit's allowances under the card, as `with battle/without`. */
function allowances(unit, rules, setUp) {
  const most = hexesEast(assault(unit, rules, setUp), 'A5');
  const battles = [...'BCDE'.slice(0, most)].filter((letter) => {
    const units = { [`${letter.toLowerCase()}6`]: 'axis infantry' };
    const state = assault(unit, rules, { ...setUp, units });
    return attacks(play(state, `move A5 ${letter}5`)).length > 0;
  });
  return `${battles.length}/${most}`;
}

test.each([
  ['infantry', '2/3', '2/3'],
  ['engineers', '2/3', '1/3'],
  ['resistance', '2/3', '1/3'],
  ['machine-gun-team', '2/3', '1/3'],
  ['mortar-team', '2/3', '1/3'],
  ['anti-tank-team lateWar=false', '2/3', '0/3'],
  ['special-forces', '2/3', '2/3'],
  ['sniper', '2/3', '2/3'],
  ['ski-troops', '3/3', '3/3'],
  ['cavalry', '3/3', '3/3'],
  ['infantry longestMove=1', '2/3', '2/2'],
])('%s goes from %s to %s', (unit, official, amended) => {
  expect([allowances(unit, []), allowances(unit, [id])]).toEqual([official, amended]);
});

test('under `mortars`, their bearers are standard infantry', () => {
  expect(allowances('mortar-team', [id, 'mortars'])).toBe('2/3');
});

test('a road adds its hex to the battle, but not beyond the 3', () => {
  const terrain = Object.fromEntries([...'ABCDEF'].map((letter) => [`${letter}5`, 'road']));
  expect(allowances('engineers', [id], { terrain })).toBe('2/3');
});

test('Japanese engineers keep their charge, which is for close assault only', () => {
  const japan = { specialRules: { japanese: 'allies' } };
  expect(allowances('engineers', [id], japan)).toBe('2/3');
  const fire = (rules) => {
    const state = assault('engineers', rules, { ...japan, units: { E5: 'axis infantry' } });
    return attacks(play(state, 'move A5 C5'));
  };
  expect([fire([]), fire([id])]).toEqual([['attack C5 E5'], []]);
});

test('the lost battle is reported, and refused in its name', () => {
  const units = { D5: 'axis infantry', D3: 'allies infantry' };
  const state = play(assault('engineers', [id], { units }), 'order D3', 'move A5 C5', 'end-moves');
  expect(effectsOf(state, id)).toEqual(['battle-forfeited']);
  const why = refusalOf(state, { type: 'attack', unit: 'C5', target: 'D5' });
  expect(why).toMatchObject({ code: 'moved-too-far', rule: id });
});
