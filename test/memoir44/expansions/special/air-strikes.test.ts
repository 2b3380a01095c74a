import { expect, test } from 'vitest';
import { army, offered, orderable, played, refusalOf } from '../../commands.js';
import { eventsOf, figuresOn, options, play, position, unitOn } from '../../position.js';

const units = { A1: 'allies infantry', ...army('axis infantry', 'D7 E7 G9') };
const strikes = (side, terms = {}) => ({ airStrikes: [{ side, ...terms }] });
const STRIKE = 'recon-left air-power';
const spec = { units, specialRules: strikes('allies') };

test.each([
  ['the named side', 'recon-left', strikes('allies'), true],
  ['the other side', 'recon-left', strikes('axis'), false],
  ['holding a named hex', 'recon-left', strikes('allies', { whileHolding: ['A1', 'B1'] }), true],
  ['not holding one', 'recon-left', strikes('allies', { whileHolding: ['B1', 'D7'] }), false],
  ['with no enemy in the section', 'recon-right', strikes('allies'), false],
  ['Recon in Force', 'recon-in-force', strikes('allies'), false],
  ['a Probe', 'probe-left', strikes('allies'), false],
])('%s', (_, card, specialRules, allowed) => {
  const state = position({ units, specialRules, hands: { allies: [card] } });
  const ways = [`play-card ${card}`, ...(allowed ? [`play-card ${card} air-power`] : [])];
  expect(options(state)).toEqual(ways);
});

test('the group starts in the section, and may reach outside it', () => {
  const state = played(STRIKE, spec);
  expect(offered(state, 'target')).toBe('D7');
  expect(refusalOf(state, { type: 'target', target: unitOn(state, 'E7').id })).toBe(
    'wrong-section',
  );
  expect(offered(play(state, 'target D7'), 'target')).toBe('E7');
});

test('it rolls as Air Power, and draws one card', () => {
  const state = play(played(STRIKE, spec), 'target D7', 'end-targets: star infantry');
  expect([figuresOn(state, 'D7'), state.turn]).toEqual([2, 2]);
  expect(eventsOf(state, 'card-drawn')).toHaveLength(1);
});

test('the Axis strikes in its own sections, with one die', () => {
  const axis = { units, first: 'axis', specialRules: strikes('axis') };
  expect(figuresOn(play(played('recon-right air-power', axis), 'target A1: star'), 'A1')).toBe(3);
});

test('played as a Recon, it orders a unit and draws two', () => {
  const state = played('recon-left', spec);
  expect(orderable(state)).toBe('A1');
  expect(eventsOf(play(state, 'end-orders'), 'card-drawn')).toHaveLength(2);
});

test.each([
  [['allies'], ['play-card counter-attack']],
  [
    ['allies', 'axis'],
    ['play-card counter-attack', 'play-card counter-attack air-power'],
  ],
])('a Counter-Attack copies the Recon; with strikes for %j it offers %j', (sides, ways) => {
  const specialRules = { airStrikes: sides.map((side) => ({ side })) };
  const start = played(STRIKE, { units, specialRules, hands: { axis: ['counter-attack'] } });
  const state = play(start, 'end-targets');
  expect(options(state)).toEqual(ways);
  expect(orderable(play(state, ways[0]))).toBe('D7');
});
