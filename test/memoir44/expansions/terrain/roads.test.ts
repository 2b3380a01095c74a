import { expect, test } from 'vitest';
import { army, played } from '../../commands.js';
import { options, play, position, reach } from '../../position.js';
import { attacks, command, offers, skirmish } from '../../skirmish.js';

const ROAD = army('road', 'B5 C5 D5 E5 F5 G5 H5');

/** How far east the unit on B5 can go. */
function farthest(type, terrain) {
  const hexes = reach(skirmish({ units: { B5: `allies ${type}` }, terrain }), 'B5');
  return [...'BCDEFGH'].findLastIndex((letter) => hexes.includes(`${letter}5`));
}

test.each([
  ['infantry', {}, 3],
  ['armour', {}, 4],
  ['artillery', {}, 2],
  ['armour longestMove=2', {}, 3],
  ['armour', { B5: 'countryside' }, 3],
  ['armour', { D5: 'countryside' }, 3],
  ['armour', { F5: 'countryside' }, 3],
  ['armour', { D5: 'road orientation=2' }, 3],
  ['armour', { D5: 'road orientation=4' }, 4],
  ['armour', { D5: 'hill-road' }, 4],
  ['armour', { D5: 'level-crossing' }, 4],
  ['armour', { D5: 'level-crossing', E5: 'level-crossing' }, 3],
  ['armour', { D5: 'river + bridge' }, 4],
  ['armour', { D5: 'river + pontoon' }, 4],
  ['armour', { B5: 'river + bridge' }, 4],
  ['armour', { F5: 'river + bridge' }, 4],
  ['armour', army('river + bridge-section orientation=4', 'C5 D5 E5'), 4],
  ['infantry', { D5: 'river + rail-bridge' }, 2],
  ['infantry', { C5: 'road + wire' }, 1],
  ['artillery', { B5: 'road + bunker' }, -1],
])('%s on a road with %j goes %i', (type, changes, hexes) => {
  expect(farthest(type, { ...ROAD, ...changes })).toBe(hexes);
});

test('bridges that no road leads onto are no road', () => {
  expect(farthest('artillery', { ...army('river + bridge', 'B5 C5 D5'), A1: 'road' })).toBe(1);
});

const AROUND_G5 = { E: 'H5', NE: 'g6', NW: 'f6', W: 'F5', SW: 'f4', SE: 'g4' };
const BEYOND = { E: 'I5', NE: 'H7', NW: 'F7', W: 'E5', SW: 'F3', SE: 'H3' };
const SPOKES = { E: 1, W: 1, NE: 2, SW: 2, NW: 3, SE: 3 };

test.each([
  ['straight', 1, 'E W'],
  ['straight', 2, 'NE SW'],
  ['straight', 3, 'NW SE'],
  ['bend', 1, 'NE SE'],
  ['bend', 2, 'E NW'],
  ['bend', 5, 'W SE'],
  ['bend', 6, 'E SW'],
  ['left-fork', 1, 'E NE W'],
  ['left-fork', 5, 'NE SW SE'],
  ['right-fork', 1, 'E W SE'],
  ['right-fork', 3, 'NE NW SE'],
  ['junction', 1, 'E NW SW'],
  ['junction', 2, 'NE W SE'],
  ['crossing', 1, 'E NE W SW'],
  ['crossing', 3, 'E NW W SE'],
])('a %s in orientation %i runs %s', (shape, orientation, sides) => {
  const terrain = { G5: `road shape=${shape} orientation=${orientation}` };
  for (const side in SPOKES) {
    terrain[AROUND_G5[side]] = terrain[BEYOND[side]] = `road orientation=${SPOKES[side]}`;
  }
  const hexes = reach(skirmish({ units: { G5: 'allies artillery' }, terrain }), 'G5');
  expect(Object.keys(BEYOND).filter((side) => hexes.includes(BEYOND[side]))).toEqual(
    sides.split(' '),
  );
});

test.each([
  ['infantry', 'D5', true],
  ['infantry', 'C5 D5', true],
  ['infantry', 'E5', false],
  ['infantry', 'C5 D5 E5', false],
  ['infantry', 'C5 c4', false],
  ['infantry', 'b4 C5', false],
  ['special-forces', 'E5', true],
  ['armour', 'F5', true],
  ['armour', 'C5 E5 F5', true],
  ['artillery', 'C5', false],
  ['mobile-artillery', 'D5', true],
  ['mobile-artillery', 'E5', false],
])('corner case 22: %s from B5 by %s battles: %s', (type, stops, battles) => {
  const path = ['B5', ...stops.split(' ')];
  const moves = path.slice(1).map((to, i) => `move ${path[i]} ${to}`);
  const units = { B5: `allies ${type}`, d4: 'axis infantry' };
  const state = command({ units, terrain: ROAD }, 'B5', ...moves);
  expect(attacks(state).length > 0).toBe(battles);
});

test('corner case 22: the last hex of a move in parts must be along the road too', () => {
  const setUp = { units: { B5: 'allies infantry' }, terrain: ROAD };
  const state = command(setUp, 'B5', 'move B5 D5');
  expect(options(state, 'move').sort()).toEqual(['move D5 C5', 'move D5 E5']);
});

test('of two ways to a hex, the road is taken, which leaves the battle', () => {
  const terrain = {
    F5: 'road',
    G5: 'road shape=bend orientation=3',
    g6: 'road orientation=2',
  };
  const units = { F5: 'allies infantry', h6: 'axis infantry' };
  expect(attacks(command({ units, terrain }, 'F5', 'move F5 g6'))).toEqual(['attack g6 h6']);
});

test('armour that came four hexes by road still overruns off it', () => {
  const units = { B5: 'allies armour', f4: 'axis infantry 1', g4: 'axis infantry' };
  const lines = ['move B5 F5', 'attack F5 f4: grenade star star', 'take-ground'];
  expect(offers(command({ units, terrain: ROAD }, 'B5', ...lines))).toContain('attack f4 g4');
});

test.each([
  ['infantry-assault left', 'E5', true],
  ['infantry-assault left', 'F5', false],
  ['behind-enemy-lines', 'F5', true],
])('the road adds to %s: after going to %s the unit battles: %s', (card, to, battles) => {
  const units = { B5: 'allies infantry', e4: 'axis infantry' };
  const state = play(played(card, { units, terrain: ROAD }), 'order B5', `move B5 ${to}`);
  expect(attacks(state).length > 0).toBe(battles);
});

test('the next turn starts a new move', () => {
  const units = { B5: 'allies infantry', d4: 'axis infantry' };
  const start = position({ units, terrain: ROAD });
  const moved = play(start, 'play-card direct-from-hq', 'order B5', 'move B5 C5');
  expect(reach(moved, 'C5')).toContain('F5');
});
