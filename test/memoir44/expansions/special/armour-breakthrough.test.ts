import { expect, test } from 'vitest';
import { memoir44 } from '../../../../src/index.js';
import {
  eventsOf,
  hex,
  options,
  play,
  position,
  scenarioOf,
  terrainOn,
  unitOn,
} from '../../position.js';

const TWO = { side: 'allies', unit: { type: 'armour' }, count: 2 };
const setup = ({ units = {}, terms = {}, specialRules = {}, ...rest } = {}) => ({
  units: { A1: 'allies infantry', B1: 'allies armour', M5: 'axis infantry', ...units },
  specialRules: { armourBreakthrough: [{ ...TWO, ...terms }], ...specialRules },
  ...rest,
});
const under = (line, changes?) =>
  play(
    position({ ...setup(changes), hands: { allies: [line.split(/[ :]/)[0], 'probe-left'] } }),
    `play-card ${line}`,
  );
const places = (state) => options(state, 'break-through').map((line) => line.split(' ')[1]);
/** Passes until the Allies have their second turn. */
const nextTurn = (state) =>
  state.turn >= 3
    ? state
    : nextTurn(play(state, options(state, 'play-card probe-left')[0] ?? options(state).at(-1)));

test('position 16: with Attack Left both come on row 0, columns 0 to 7, and 1 order is left', () => {
  const start = under('attack-left');
  expect(places(start)).toEqual(['A9', 'B9', 'C9', 'D9']);
  const state = play(start, 'break-through A9', 'break-through D9');
  expect([unitOn(state, 'A9'), unitOn(state, 'D9')]).toMatchObject([
    { type: 'armour', side: 'allies' },
    { figures: 3 },
  ]);
  expect(options(state)).toEqual(['order A1', 'order B1', 'end-orders']);
  expect(options(play(state, 'order A1'), 'order')).toEqual([]);
});

test('the top side comes on the last row, in its own left', () => {
  const start = position(setup({ terms: { side: 'axis' }, first: 'axis' }));
  expect(places(play(start, 'play-card probe-left'))).toEqual(['J1', 'K1', 'L1', 'M1']);
});

test('the hex must be empty and passable', () => {
  const state = under('attack-left', {
    units: { A9: 'axis infantry' },
    terrain: { B9: 'river', C9: 'bunker' },
  });
  expect(places(state)).toEqual(['D9']);
  const code = (name) =>
    memoir44.checkAction(state, { type: 'break-through', hex: hex(state, name) }).code;
  expect(['A9', 'B9', 'G9', 'A3'].map(code)).toEqual([
    'hex-occupied',
    'impassable',
    'no-order-for-armour',
    'not-enemy-baseline',
  ]);
});

test.each([
  ['armor-assault', 13],
  ['direct-from-hq', 13],
  ['move-out', 0],
  ['their-finest-hour: armour star', 0],
])('%s opens %i hexes', (card, count) => {
  expect(places(under(card))).toHaveLength(count);
});

test('any left over are lost, but a card that brings none spends nothing', () => {
  const one = play(under('attack-left'), 'break-through A9', 'end-orders');
  expect(eventsOf(one, 'rule-applied')).toMatchObject([
    { effect: 'breakthrough-forfeited', value: 1 },
  ]);
  const later = (state) =>
    places(play(memoir44.load(memoir44.save(state)), 'play-card probe-left'));
  expect(later(nextTurn(one))).toEqual([]);
  expect(later(nextTurn(under('attack-left')))).toHaveLength(4);
});

test('they cannot move, but battle and take ground, with no overrun that turn', () => {
  const units = { B9: 'axis infantry 1', C9: 'axis infantry 1' };
  const ready = play(
    under('attack-left', { units, specialRules: { desert: true } }),
    'break-through A9',
    'end-orders',
  );
  expect(options(ready)).toEqual(['attack A9 B9', 'end-battles']);
  const state = play(ready, 'attack A9 B9: grenade star star', 'take-ground');
  expect([unitOn(state, 'B9').type, state.active]).toEqual(['armour', 'axis']);
  const later = play(
    nextTurn(state),
    'play-card probe-left',
    'order B9',
    'attack B9 C9: grenade star star',
    'take-ground',
  );
  expect(options(later, 'press-on')).not.toEqual([]);
});

test('they do not battle from terrain that forbids it on entry', () => {
  const state = under('attack-left', { units: { B9: 'axis infantry' }, terrain: { A9: 'forest' } });
  expect(play(state, 'break-through A9', 'end-orders').active).toBe('axis');
});

test('they crush wire and take an objective as they come', () => {
  const objectives = [{ kind: 'hold', hexes: ['A9'] }];
  const state = play(
    under('attack-left', { terrain: { A9: 'wire' }, objectives }),
    'break-through A9',
  );
  expect([terrainOn(state, 'A9'), state.players.allies.medals]).toEqual([[], 1]);
});

test.each([
  [false, 1],
  [true, 0],
])('with cannotExit %s they have %i exits', (cannotExit, count) => {
  const objectives = [{ kind: 'exit', side: 'allies', hexes: ['A9'] }];
  const state = nextTurn(
    play(under('attack-left', { terms: { cannotExit }, objectives }), 'break-through A9'),
  );
  expect(
    options(play(state, 'play-card probe-left', 'order A9', 'end-orders'), 'exit'),
  ).toHaveLength(count);
});

test.each([
  [[{ ...TWO, unit: { type: 'infantry' } }], 'Expected armour, but found infantry'],
  [[TWO, TWO], 'The allies break through only once'],
])('a scenario with %j is refused', (armourBreakthrough, message) => {
  expect(() =>
    memoir44.parseScenario(scenarioOf(setup({ specialRules: { armourBreakthrough } }))),
  ).toThrow(message);
});

test('in Overlord they come in the half of one card, and on no later card or initiative', () => {
  const hands = { allies: ['attack-left', 'attack-centre', 'probe-right'] };
  const units = { Y1: 'allies armour' };
  let state = position({
    ...setup({ units, board: 'overlord', specialRules: { overlord: true } }),
    hands,
  });
  const first = (prefix) => options(state, prefix)[0];
  for (const prefix of ['deal-card attack-left', 'deal-card attack-centre'])
    state = play(state, first(prefix));
  state = play(state, first('use-card'));
  expect(places(state)).toHaveLength(4);
  state = play(state, first('break-through'), 'end-orders');
  state = play(state, first('use-card'));
  expect(places(state)).toEqual([]);
  state = play(state, `${first('roll-initiative')}: armour`);
  expect(options(state)).toEqual(['order Y1', 'decline']);
});
