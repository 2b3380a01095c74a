import { expect, test } from 'vitest';
import { airPosition, sortie } from '../expansions/air/air.js';
import { eventsOf, figuresOn, options, play } from '../position.js';
import { command, offers, refusalOf } from '../skirmish.js';
import { effectsOf, hexesEast, reloaded, withCard } from './fronts.js';

const id = 'desert-breakdowns';
const DESERT = { face: 'desert', rules: [id] };
const TANKS = { A5: 'allies armour' };

test.each([
  ['star', 0],
  ['grenade', 3],
  ['armour', 3],
  ['infantry', 3],
  ['flag', 3],
])('on %s armour moves %i hexes', (face, hexes) => {
  const state = command({ ...DESERT, units: TANKS }, 'A5', `end-orders: ${face}`);
  expect(eventsOf(state, 'rolled')).toMatchObject([{ purpose: 'breakdown', rule: id }]);
  expect(effectsOf(state, id)).toEqual(hexes === 0 ? ['broken-down'] : []);
  expect(hexesEast(state, 'A5')).toBe(hexes);
});

const rolls = (setUp, dice) =>
  eventsOf(command({ ...DESERT, units: TANKS, ...setUp }, 'A5', `end-orders: ${dice}`), 'rolled');

test.each([
  { terrain: { A5: 'road' } },
  { terrain: { A5: 'hill-road' } },
  { terrain: { A5: 'river + bridge', B5: 'road' } },
  { terrain: { A5: 'town' } },
  { terrain: { A5: 'hill-village' } },
  { terrain: { A5: 'oasis' } },
  { terrain: { A5: 'palm-forest' } },
  { terrain: { A5: 'ocean' }, units: { A5: 'allies armour landingCraft=true' } },
  { terrain: { A5: 'ocean' }, units: { A5: 'allies destroyer' } },
  { terrain: { A5: 'railway' }, units: { A5: 'allies train' } },
  { face: 'country' },
  { rules: [] },
])('there is no test with %j', (setUp) => expect(rolls(setUp, '')).toEqual([]));

test.each([
  { terrain: { A5: 'ridge' } },
  { terrain: { A5: 'barracks' } },
  { units: { A5: 'allies infantry' } },
  { units: { A5: 'allies artillery' } },
  { face: 'country', specialRules: { desert: true } },
])('there is a test with %j', (setUp) => expect(rolls(setUp, 'flag')).toHaveLength(1));

test('an aircraft makes no test', () => {
  const state = sortie(airPosition(DESERT), 'p-40', ['A5', 'B5']);
  expect(options(state)).toContain('end-flight');
});

test('each ordered unit has its own die, once all orders are given', () => {
  const units = { ...TANKS, G5: 'allies infantry' };
  const ordered = command({ ...DESERT, units }, 'A5', 'order G5', 'end-orders: star flag');
  const state = reloaded(ordered);
  expect([hexesEast(state, 'A5'), hexesEast(state, 'G5')]).toEqual([0, 2]);
  const why = refusalOf(state, { type: 'move', unit: 'A5', to: 'B5' });
  expect(why).toMatchObject({ code: 'broken-down', rule: id });
});

test.each([
  ['star', []],
  ['flag', ['decline', 'take-ground']],
])('after %s it battles, and is then offered %j', (face, offered) => {
  const units = { ...TANKS, B5: 'axis infantry 1' };
  const lines = [`end-orders: ${face}`, 'attack A5 B5: grenade star star'];
  const state = command({ ...DESERT, units }, 'A5', ...lines);
  expect([figuresOn(state, 'B5'), offers(state)]).toEqual([0, offered]);
});

test('it loses both moves of Behind Enemy Lines', () => {
  const setUp = { ...DESERT, units: { A5: 'allies infantry' } };
  expect(withCard('behind-enemy-lines', setUp, 'order A5: star').turn).toBe(2);
});

test('it still retreats, and moves again on its next order', () => {
  const units = { ...TANKS, D5: 'axis infantry' };
  const stuck = command({ ...DESERT, units }, 'A5', 'end-orders: star', 'end-battles');
  const enemy = ['play-card direct-from-hq', 'order D5', 'end-orders: flag', 'attack D5 A5: flag'];
  const again = ['play-card probe-left', 'order a4: flag'];
  expect(options(play(stuck, ...enemy, ...again))).toContain('move a4 b4');
});
