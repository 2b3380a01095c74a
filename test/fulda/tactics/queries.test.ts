import { expect, test } from 'vitest';
import { createRng } from '../../../src/core/rng.js';
import * as fulda from '../../../src/fulda/index.js';

const start = (index) =>
  fulda.createGame(fulda.scenarios[index], { setUp: 'ready-made' }, createRng(1));

const state = start(2);
const bolden = fulda.orderOfBattle(state).roster.find(({ name }) => name === 'Bolden').id;
const { place } = state.blocks[bolden];

test('blockAt finds a block for its own side, but not a hidden one for the enemy', () => {
  expect(fulda.blockAt(state, place).id).toBe(bolden);
  expect(fulda.blockAt(fulda.playerView(state, 'nato'), place).id).toBe(bolden);
  expect(fulda.blockAt(fulda.playerView(state, 'pact'), place)).toBeNull();
});

test.each([0, 1])('blockAt gives the block that stays, when friend %i passes through', (mover) => {
  const shared = fulda.clone(state);
  const pair = shared.blocks
    .filter((block) => block.side === 'nato' && block.place >= 0)
    .slice(0, 2);
  pair[0].place = pair[1].place;
  shared.camps.nato.activation = { block: pair[mover].id };
  expect(fulda.blockAt(shared, pair[0].place)).toBe(pair[1 - mover]);
});

test.each([
  ['A0101', { row: 0, col: 0 }],
  ['A0102', { row: 0, col: 2 }],
  ['A0201', { row: 1, col: 1 }],
])('the cell of %s is at %j', (name, coordinates) => {
  const { anchor } = fulda.townOf(state).locations[fulda.placeNamed(state, name)];
  expect(fulda.hexCoordinates(state, anchor)).toEqual(coordinates);
});

test("on two maps, each outdoor hex's cell has the name of its place", () => {
  const wide = start(0);
  const hexes = fulda.townOf(wide).locations.filter(({ name }) => /^[AB]\d{4}$/.test(name));
  expect(hexes.map(({ anchor }) => fulda.hexName(wide, anchor))).toEqual(
    hexes.map(({ name }) => name),
  );
  expect(hexes.some(({ name }) => name.startsWith('B'))).toBe(true);
});

test.each([
  ['blockAt', -1, /no place -1/],
  ['hexName', 1e6, /no cell 1000000/],
  ['hexCoordinates', 'length', /no cell "length"/],
])('%s refuses %j', (query, argument, message) => {
  expect(() => fulda[query](state, argument)).toThrow(message);
});
