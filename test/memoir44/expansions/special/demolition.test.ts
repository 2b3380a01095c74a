import { expect, test } from 'vitest';
import { offered, orderable, played, refusalOf, score } from '../../commands.js';
import {
  eventsOf,
  figuresOn,
  hex,
  options,
  play,
  position,
  reach,
  terrainOn,
} from '../../position.js';
import { handSizes, passTurn } from './turns.js';

const BRIDGE = 'river + bridge';
const spec = (terms = {}, { units, rules, ...rest } = {}) => ({
  units: { G3: 'allies infantry', M9: 'axis infantry', ...units },
  terrain: { B5: BRIDGE, G5: BRIDGE },
  specialRules: { bridgeDemolition: [{ side: 'allies', ...terms }], ...rules },
  ...rest,
});
const spend = (card, terms, rest) =>
  played(card, { hands: { allies: [card, 'probe-right', 'probe-right'] }, ...spec(terms, rest) });
const AUTOMATIC = { method: 'automatic' };

test.each([
  ['probe-centre', {}, 'G5'],
  ['recon-left', {}, 'B5'],
  ['general-advance', {}, 'B5 G5'],
  ['pincer-move', {}, 'B5'],
  ['attack-right', {}, ''],
  ['direct-from-hq', {}, ''],
  ['general-advance', { hexes: ['G5'] }, 'G5'],
  ['general-advance', { side: 'axis' }, ''],
])('%s with %j may blow "%s"', (card, terms, hexes) => {
  expect(offered(spend(card, terms), 'blow-bridge')).toBe(hexes);
});

test('the side at the top has its own left and right', () => {
  const state = played('probe-right', spec({ side: 'axis' }, { first: 'axis' }));
  expect(offered(state, 'blow-bridge')).toBe('B5');
});

test.each([
  ['star flag', ['river']],
  ['star star', ['river']],
  ['grenade infantry', ['river', 'bridge']],
])('on %s the hex is %j; the card orders nothing, and is replaced', (faces, terrain) => {
  const state = play(spend('probe-centre'), `blow-bridge G5: ${faces}`);
  expect([terrainOn(state, 'G5'), state.turn, handSizes(state)[0]]).toEqual([terrain, 2, 3]);
});

test('the river then bars the way', () => {
  const start = spend('probe-centre', AUTOMATIC);
  expect(
    [start, play(start, 'blow-bridge G5')].map((state) => reach(state, 'G3').includes('G5')),
  ).toEqual([true, false]);
});

test.each(['probe-centre', 'recon-centre'])('the automatic method costs %s for good', (card) => {
  const state = play(spend(card, AUTOMATIC), 'blow-bridge G5');
  expect([terrainOn(state, 'G5'), handSizes(state)[0], state.discards]).toEqual([
    ['river'],
    2,
    [card],
  ]);
  expect(handSizes(passTurn(passTurn(state)))).toEqual([2, 5]);
});

test('a Recon spent on the dice draws two cards, as usual', () => {
  expect(
    eventsOf(play(spend('recon-centre'), 'blow-bridge G5: flag flag'), 'card-drawn'),
  ).toHaveLength(2);
});

test.each([
  ['bridge', ['river']],
  ['road + bridge', ['river']],
  ['river + pontoon', ['river']],
  ['wide-river + bridge-section', ['wide-river']],
  ['frozen-river + rail-bridge', ['frozen-river']],
  ['river + bridge + road-block', ['river']],
])('%s leaves %j', (before, after) => {
  const state = play(
    spend('probe-centre', AUTOMATIC, { terrain: { G5: before } }),
    'blow-bridge G5',
  );
  expect(terrainOn(state, 'G5')).toEqual(after);
});

test.each([
  ['axis infantry', 0, [1, 0]],
  ['axis tiger', 1, [2, 0]],
  ['allies armour', 1, [1, 1]],
])('%s falls with a bridge worth %i, for a score of %j', (unit, medals, scores) => {
  const start = spend('probe-centre', { ...AUTOMATIC, medals }, { units: { G5: unit } });
  const state = play(start, 'blow-bridge G5');
  expect([figuresOn(state, 'G5'), score(state)]).toEqual([0, scores]);
});

test('the bridge and its own unit score together, so the side that blows it wins', () => {
  const rest = { units: { G5: 'allies armour' }, medals: 1 };
  const state = play(spend('probe-centre', { ...AUTOMATIC, medals: 1 }, rest), 'blow-bridge G5');
  expect(state.outcome).toMatchObject({ winner: 'allies', medals: { allies: 1, axis: 1 } });
});

test.each([
  [null, 'G5', { needsNeighbour: true }, { F5: 'allies infantry' }],
  [null, 'G5', { needsNeighbour: true }, { G5: 'allies infantry' }],
  ['no-neighbour', 'G5', { needsNeighbour: true }, { F5: 'axis infantry' }],
  ['no-bridge', 'H5', {}, {}],
  ['wrong-section', 'B5', {}, {}],
])('refusal: %s, for %s with %j and %j', (code, name, terms, units) => {
  const state = spend('probe-centre', terms, { units });
  expect(refusalOf(state, { type: 'blow-bridge', hex: hex(state, name) })).toBe(code);
});

test('a card that has ordered a unit is not spare', () => {
  const state = play(spend('probe-centre', {}, { units: { H3: 'allies infantry' } }), 'order G3');
  expect(orderable(state)).toBe('H3');
  expect(refusalOf(state, { type: 'blow-bridge', hex: hex(state, 'G5') })).toBe('card-not-spare');
});

test.each([
  ['automatic', 'last-card'],
  ['dice', null],
])('with the last card, the method %s is refused with %s', (method, code) => {
  const state = played('probe-centre', spec({ method }));
  expect(refusalOf(state, { type: 'blow-bridge', hex: hex(state, 'G5') })).toBe(code);
});

test('a Counter-Attack on a section card may be spent', () => {
  const state = position(spec({}, { first: 'axis', hands: { allies: ['counter-attack'] } }));
  expect(
    offered(play(state, 'play-card probe-centre', 'play-card counter-attack'), 'blow-bridge'),
  ).toBe('G5');
});

test('under the commissar, the card from under the chip may be spent', () => {
  const hands = { allies: ['probe-centre', 'probe-left'] };
  const start = position(spec(AUTOMATIC, { rules: { commissar: 'allies' }, hands }));
  const lines = ['commit-card probe-centre', 'play-card probe-centre', 'commit-card probe-left'];
  const state = play(start, ...lines, 'blow-bridge G5');
  expect(options(passTurn(state))).toEqual(['play-card probe-left']);
});
