import { expect, test } from 'vitest';
import { memoir44 } from '../../../../src/index.js';
import { played, refusalOf, score } from '../../commands.js';
import { figuresOn, options, play, position, unitOn } from '../../position.js';

const exit = (terms) => [{ kind: 'exit', side: 'allies', hexes: ['G9'], ...terms }];
const OTHERS = { A1: 'allies infantry', M1: 'axis infantry' };

const ordered = (type, hex, { card = 'probe-centre', terms, ...rest } = {}) =>
  play(
    played(card, {
      units: { ...OTHERS, [hex]: `allies ${type}` },
      objectives: exit(terms),
      ...rest,
    }),
    `order ${hex}`,
  );
const canLeave = (state) => options(state).includes('exit G9');

test.each([
  ['infantry', {}, 1],
  ['artillery', {}, 1],
  ['infantry', { infantryMedals: 2 }, 2],
  ['special-forces', { infantryMedals: 2 }, 2],
  ['armour', { infantryMedals: 2 }, 1],
])('%s leaves by an exit with %j for %i', (type, terms, medals) => {
  const state = play(ordered(type, 'G9', { terms }), 'exit G9');
  expect([score(state), figuresOn(state, 'G9'), state.turn]).toEqual([[medals, 0], 0, 2]);
});

test.each([
  ['infantry', 'F9', 'probe-centre', true],
  ['infantry', 'E9', 'probe-centre', false],
  ['armour', 'E9', 'probe-centre', true],
  ['armour', 'D9', 'direct-from-hq', false],
  ['artillery', 'F9', 'probe-centre', false],
  ['infantry', 'E9', 'infantry-assault centre', true],
  ['artillery', 'E9', 'artillery-bombard', true],
])('corner case 24: %s from %s, under %s, has a move left to leave: %s', (type, hex, card, can) => {
  expect(canLeave(play(ordered(type, hex, { card }), `move ${hex} G9`))).toBe(can);
});

test('the second move of Behind Enemy Lines may leave', () => {
  const state = play(ordered('infantry', 'D9', { card: 'behind-enemy-lines' }), 'move D9 G9');
  expect(score(play(state, 'exit G9'))).toEqual([1, 0]);
});

test('terrain that stops a unit on the exit keeps it for a turn', () => {
  const terrain = { G9: 'forest' };
  expect(canLeave(play(ordered('armour', 'F9', { terrain }), 'move F9 G9'))).toBe(false);
  expect(canLeave(ordered('armour', 'G9', { terrain }))).toBe(true);
});

test('a unit that cannot move cannot leave', () => {
  expect(canLeave(ordered('artillery', 'G9', { terrain: { G9: 'bunker' } }))).toBe(false);
  expect(canLeave(play(ordered('infantry', 'G9', { card: 'firefight' }), 'end-orders'))).toBe(
    false,
  );
});

test('a unit cannot retreat through its exit', () => {
  const units = { G9: 'axis infantry', F9: 'allies infantry' };
  const state = played('probe-centre', { units, objectives: exit({ side: 'axis' }) });
  const next = play(state, 'order F9', 'attack F9 G9: flag star star');
  expect([figuresOn(next, 'G9'), score(next)]).toEqual([3, [0, 0]]);
});

test.each([
  [1, 'allies', 'medals'],
  [2, 'axis', 'no-units'],
])('the last unit leaves, with %i needed: the %s win by %s', (medals, winner, reason) => {
  const units = { G9: 'allies infantry', M1: 'axis infantry' };
  const state = play(ordered('infantry', 'G9', { units, medals }), 'exit G9');
  expect(memoir44.outcome(state)).toMatchObject({ winner, reason });
});

test.each([
  ['no-exit', 'F9', {}, 'F9'],
  ['no-exit', 'G9', { terms: { side: 'axis' } }, 'G9'],
  ['not-ordered', 'G9', {}, 'A1'],
  ['not-your-unit', 'G9', {}, 'M1'],
  ['no-move-left', 'G9', { card: 'firefight' }, 'G9'],
])('refusal: %s', (code, hex, spec, leaver) => {
  const state = ordered('infantry', hex, spec);
  expect(refusalOf(state, { type: 'exit', unit: unitOn(state, leaver).id })).toBe(code);
});

const needing = (side, count) => ({
  units: { ...OTHERS, F9: 'allies infantry', G9: 'allies infantry' },
  objectives: [...exit({ hexes: ['F9', 'G9'] }), { kind: 'hold', hexes: ['A1'] }],
  specialRules: { exitsNeeded: { side, count } },
  medals: 1,
});

test('a side with all its medals wins only when enough units have left', () => {
  const one = play(played('probe-centre', needing('allies', 2)), 'order F9', 'order G9', 'exit F9');
  expect([score(one), one.outcome]).toEqual([[1, 0], null]);
  expect(play(one, 'exit G9').outcome).toMatchObject({ winner: 'allies', reason: 'medals' });
});

test('its enemy needs no exit', () => {
  const spec = needing('allies', 1);
  const objectives = [...spec.objectives, { kind: 'hold', hexes: ['M1'] }];
  expect(position({ ...spec, objectives }).outcome?.winner).toBe('axis');
});
