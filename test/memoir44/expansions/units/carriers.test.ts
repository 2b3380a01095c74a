import { expect, test } from 'vitest';
import { memoir44 } from '../../../../src/index.js';
import { boardText } from '../../../../src/render/memoir44/board.js';
import {
  diceFor,
  explain,
  figuresOn,
  hex,
  options,
  play,
  position,
  reach,
  unitOn,
} from '../../position.js';

const SEA = Object.fromEntries(['E5', 'F5', 'G5', 'H5', 'I5'].map((name) => [name, 'ocean']));
const fleet = (units = {}, setup = {}) =>
  position({
    units: { F5: 'allies aircraft-carrier', A9: 'allies infantry', F3: 'axis artillery', ...units },
    terrain: { ...SEA, D5: 'beach' },
    ...setup,
  });
const shelled = (state, dice) =>
  play(state, 'play-card direct-from-hq', 'order F3', `attack F3 F5: ${dice}`);
const overDeck = (model, units = {}) =>
  play(
    fleet({ F7: `allies aircraft model=${model}`, ...units }),
    'play-card direct-from-hq',
    'order F7',
    'start-flight F7',
    'fly f6',
    'fly F5',
  );
/** The Axis is to play, with a Corsair on the deck. */
const landed = (units?) => play(overDeck('corsair', units), 'land');
const nextTurn = (state) => play(state, 'play-card probe-left');
const CORSAIR = 3;

test('a carrier moves 2 hexes over ocean that is not next to a beach, and has no dice', () => {
  const state = play(fleet(), 'play-card direct-from-hq', 'order F5');
  expect(reach(state, 'F5').sort()).toEqual(['G5', 'H5']);
  expect(diceFor(state, 'F5', 'F3')).toBe(0);
});

test('only grenades hit it, and the third sinks it for a medal', () => {
  const start = fleet({}, { first: 'axis' });
  expect(figuresOn(shelled(start, 'grenade armour star'), 'F5')).toBe(2);
  expect(shelled(start, 'grenade grenade grenade').players.axis.medals).toBe(1);
});

test('it may ignore a flag, and is hit if it cannot retreat', () => {
  const start = fleet({}, { first: 'axis' });
  expect(figuresOn(shelled(start, 'flag star star'), 'F5')).toBe(3);
  expect(figuresOn(shelled(start, 'flag flag star'), 'F5')).toBe(2);
});

test.each(['corsair', 'zero'])('a %s lands on it', (model) => {
  const state = play(overDeck(model), 'land');
  expect([state.units[CORSAIR].hex, unitOn(state, 'F5').type]).toEqual([
    hex(state, 'F5'),
    'aircraft-carrier',
  ]);
  expect(memoir44.load(memoir44.save(state)).units).toEqual(state.units);
});

test("no other model does, nor any on the enemy's carrier", () => {
  expect(options(overDeck('p-38'))).not.toContain('land');
  expect(options(overDeck('corsair', { F5: 'axis aircraft-carrier' }))).not.toContain('land');
});

test('it holds one aircraft', () => {
  const state = nextTurn(landed({ G7: 'allies aircraft model=corsair' }));
  const second = play(
    state,
    'play-card probe-centre',
    'order G7',
    'start-flight G7',
    'fly f6',
    'fly F5',
  );
  expect(options(second)).not.toContain('land');
});

test('the aircraft moves with it, and takes off from where it then is', () => {
  const start = play(nextTurn(landed()), 'play-card probe-centre', 'order F5', 'order F5');
  const moved = play(start, 'move F5 H5');
  expect(moved.units[CORSAIR].hex).toBe(hex(moved, 'H5'));
  const flown = play(moved, 'start-flight H5', 'fly G5', 'fly F5', 'end-flight');
  expect([flown.units[CORSAIR].hex, unitOn(flown, 'H5').type]).toEqual([
    hex(flown, 'F5'),
    'aircraft-carrier',
  ]);
});

test('the aircraft is no target, and sinks with it for 1 medal in all', () => {
  const aimed = play(landed(), 'play-card direct-from-hq', 'order F3', 'end-moves');
  expect(options(aimed, 'attack')).toEqual(['attack F3 F5']);
  expect(explain(aimed, 'F3', 'F5').hitOn).toEqual(['grenade']);
  const state = play(aimed, 'attack F3 F5: grenade grenade grenade');
  expect(state.units[CORSAIR]).toMatchObject({ hex: -1, figures: 0 });
  expect(state.players.axis.medals).toBe(1);
});

test('the terminal tells an aircraft on deck from one in flight', () => {
  expect(boardText(landed())).toContain('On the carrier at F5: Allied aircraft');
  expect(boardText(overDeck('corsair'))).toContain('In flight over F5: Allied aircraft');
});
