import { expect, test } from 'vitest';
import { memoir44 } from '../../../../src/index.js';
import { eventsOf, options, play, position, scenarioOf, unitOn } from '../../position.js';

const TRACK = { D5: 'railway', E5: 'railway', F5: 'railway', G5: 'rail-station', H5: 'railway' };
const LOAD = [
  { hex: 'F5', unit: { type: 'infantry' } },
  { hex: 'E5', unit: { type: 'armour' } },
];
const setup = ({ units = {}, terrain = {}, supplyTrain = LOAD, ...rest } = {}) => ({
  units: {
    F5: 'allies train',
    E5: 'allies wagon',
    A1: 'axis infantry',
    A9: 'allies infantry',
    ...units,
  },
  terrain: { ...TRACK, ...terrain },
  specialRules: { supplyTrain },
  ...rest,
});
const ordered = (changes?) =>
  play(position(setup(changes)), 'play-card direct-from-hq', 'order F5', 'end-orders');
const arrived = (changes?) => play(ordered(changes), 'move F5 G5');
const places = (state, car) =>
  options(state, `detrain ${car}`)
    .map((line) => line.split(' ')[2])
    .sort();

test('units get off only with the locomotive at a station', () => {
  expect(options(ordered(), 'detrain')).toEqual([]);
  expect(options(play(ordered(), 'move F5 H5'), 'detrain')).toEqual([]);
});

test('each gets off next to either car', () => {
  const around = ['E5', 'H5', 'e4', 'e6', 'f4', 'f6', 'g4', 'g6'];
  expect([places(arrived(), 'G5'), places(arrived(), 'F5')]).toEqual([around, around]);
});

test('the hex must be empty, and passable for that unit', () => {
  const state = arrived({
    units: { g4: 'allies infantry' },
    terrain: { g6: 'hedgehog', f4: 'river' },
  });
  expect(places(state, 'G5')).toEqual(['E5', 'H5', 'e4', 'e6', 'f6', 'g6']);
  expect(places(state, 'F5')).toEqual(['E5', 'H5', 'e4', 'e6', 'f6']);
});

test('they battle neither aboard nor that turn, and the train goes no further', () => {
  const first = play(arrived({ units: { h4: 'axis infantry' } }), 'detrain G5 g4');
  expect(options(first, 'move')).toEqual([]);
  const state = play(first, 'detrain F5 H5');
  expect([unitOn(state, 'g4'), unitOn(state, 'H5')]).toMatchObject([
    { type: 'infantry', side: 'allies', figures: 4 },
    { type: 'armour', side: 'allies', figures: 3 },
  ]);
  expect(state.active).toBe('axis');
});

test('a unit left aboard gets off on a later order, through a save', () => {
  const left = play(arrived(), 'detrain G5 g4', 'end-moves', 'play-card probe-left');
  const state = play(
    memoir44.load(memoir44.save(left)),
    'play-card probe-centre',
    'order G5',
    'end-orders',
  );
  expect([places(state, 'G5').length, places(state, 'F5').length]).toEqual([0, 7]);
});

test('a retreat into a station lets nobody off', () => {
  const start = position(
    setup({
      first: 'axis',
      units: { F3: 'axis artillery', F5: 'allies wagon', E5: 'allies train' },
      terrain: { F5: 'rail-station', G5: 'railway' },
    }),
  );
  const state = play(
    start,
    'play-card direct-from-hq',
    'order F3',
    'attack F3 E5: flag flag star',
    'hold',
  );
  expect([unitOn(state, 'F5').type, state.units.length]).toEqual(['train', 5]);
  expect(options(state, 'detrain')).toEqual([]);
});

test('a unit dies with its car, for no medal', () => {
  const start = position(setup({ first: 'axis', units: { F3: 'axis artillery' } }));
  const state = play(
    start,
    'play-card direct-from-hq',
    'order F3',
    'attack F3 F5: grenade grenade grenade',
  );
  expect(eventsOf(state, 'rule-applied')).toMatchObject([{ effect: 'passengers-lost', value: 1 }]);
  expect(state.players.axis.medals).toBe(0);
});

test.each([
  [{ hex: 'G5', unit: { type: 'infantry' } }, 'G5 has no train or wagon'],
  [{ hex: 'F5', unit: { type: 'artillery' } }, 'Expected infantry or armour, but found artillery'],
])('a scenario with %j is refused', (entry, message) => {
  expect(() => memoir44.parseScenario(scenarioOf(setup({ supplyTrain: [entry] })))).toThrow(
    message,
  );
});
