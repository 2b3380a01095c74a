import { expect, test } from 'vitest';
import { figuresOn, reach } from '../position.js';
import { attacks, command, offers, skirmish } from '../skirmish.js';

/** The hexes reached along a row walled in by rivers, from F5 eastwards. */
function corridor(type, from, to) {
  const walls = ['E5', 'e6', 'f6', 'g6', 'h6', 'e4', 'f4', 'g4', 'h4'].map((at) => [at, 'river']);
  const terrain = { ...Object.fromEntries(walls), F5: from, G5: to };
  return reach(skirmish({ units: { F5: `allies ${type}` }, terrain }), 'F5').length;
}

test.each([
  ['countryside', 'steep-hill', [1, 2, 0]],
  ['hill', 'steep-hill', [2, 3, 1]],
  ['steep-hill', 'steep-hill', [2, 3, 1]],
  ['steep-hill', 'countryside', [2, 3, 1]],
  ['hedgerow', 'steep-hill', [0, 0, 0]],
  ...['bluff', 'cliff'].flatMap((kind) => [
    ['beach', kind, [1, 0, 0]],
    [kind, 'beach', [1, 0, 0]],
    ['shore', kind, [1, 0, 0]],
    ['countryside', kind, [2, 3, 1]],
    [kind, 'countryside', [2, 3, 1]],
  ]),
])('from %s by way of %s, infantry, armour and artillery go %j hexes', (from, to, hexes) => {
  expect(['infantry', 'armour', 'artillery'].map((type) => corridor(type, from, to))).toEqual(
    hexes,
  );
});

test.each([
  ['infantry', []],
  ['special-forces', ['attack G5 H5']],
])('%s after climbing a bluff: %j', (type, expected) => {
  const units = { F5: `allies ${type}`, H5: 'axis infantry' };
  const state = command({ units, terrain: { F5: 'beach', G5: 'bluff' } }, 'F5', 'move F5 G5');
  expect(attacks(state)).toEqual(expected);
});

test.each([
  ['infantry', 'beach', 'bluff', true],
  ['infantry', 'beach', 'cliff', false],
  ['infantry', 'countryside', 'cliff', true],
  ['armour', 'beach', 'bluff', false],
  ['armour', 'countryside', 'steep-hill', true],
])('%s takes ground from %s to %s: %s', (type, F5, G5, offered) => {
  const units = { F5: `allies ${type}`, G5: 'axis infantry 1' };
  const state = command({ units, terrain: { F5, G5 } }, 'F5', 'attack F5 G5: grenade star');
  expect(offers(state).includes('take-ground')).toBe(offered);
});

test.each([
  ['infantry', 'beach', 'cliff', true],
  ['infantry', 'bluff', 'beach', true],
  ['armour', 'beach', 'bluff', false],
  ['armour', 'cliff', 'beach', false],
])('%s retreats from %s to %s: %s', (type, G5, g6, open) => {
  const units = { E5: 'allies artillery', G5: `axis ${type}` };
  const state = command(
    { units, terrain: { G5, g6, f6: 'river' } },
    'E5',
    'attack E5 G5: flag star star',
  );
  expect(figuresOn(state, 'g6') > 0).toBe(open);
});
