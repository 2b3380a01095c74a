import { expect, test } from 'vitest';
import { army, refusalOf } from '../commands.js';
import { play, position, unitOn } from '../position.js';

const units = {
  ...army('allies infantry', 'A1 B1 G5 M1'),
  C1: 'allies armour',
  ...army('axis infantry', 'H5 I5 J5 M9'),
};
const allies = [
  'probe-left',
  'recon-in-force',
  'recon-right',
  'move-out',
  'infantry-assault',
  'air-power',
];
const start = (spec = {}) =>
  position({ units, hands: { allies, axis: ['counter-attack'] }, skipEmptyAmbush: false, ...spec });
const card = (card, rest = {}) => ({ type: 'play-card', card, ...rest });

test.each([
  ['card-not-held', card('barrage')],
  ['card-not-held', card('constructor')],
  ['card-not-held', card(undefined)],
  ['section-needed', card('infantry-assault')],
  ['section-needed', card('infantry-assault', { section: 'center' })],
  ['card-not-playable', card('probe-left', { section: 'left' })],
  ['card-not-playable', card('recon-right', { as: 'air-power' })],
  ['not-now', { type: 'end-orders' }],
  ['not-now', { type: 'ambush' }],
])('at the start of a turn, %s for %j', (code, action) => {
  expect(refusalOf(start(), action)).toBe(code);
});

test('a section is asked for exactly when one would help', () => {
  const state = start({ units: { A1: 'allies armour', M9: 'axis infantry' } });
  expect(refusalOf(state, card('infantry-assault', { as: 'barrage' }))).toBe('card-not-playable');
  const next = play(state, 'play-card infantry-assault', 'end-orders');
  expect(refusalOf(next, card('counter-attack'))).toBe('section-needed');
});

const AIR = ['play-card air-power', 'target H5'];

test.each([
  ['not-your-unit', ['play-card probe-left'], 'order', 'H5'],
  ['wrong-section', ['play-card probe-left'], 'order', 'G5'],
  ['wrong-section', ['play-card infantry-assault left'], 'order', 'G5'],
  ['wrong-unit', ['play-card move-out'], 'order', 'C1'],
  ['wrong-unit', ['play-card infantry-assault left'], 'order', 'C1'],
  ['already-ordered', ['play-card probe-left', 'order A1'], 'order', 'A1'],
  ['no-orders-left', ['play-card recon-in-force', 'order A1'], 'order', 'B1'],
  ['not-now', ['play-card probe-left', 'order A1', 'end-orders'], 'order', 'B1'],
  ['not-an-enemy', AIR, 'target', 'G5'],
  ['already-targeted', AIR, 'target', 'H5'],
  ['not-in-group', AIR, 'target', 'J5'],
  ['not-targeted', [...AIR, 'target I5', 'end-targets'], 'strike', 'J5'],
])('%s after %j, for %s %s', (code, lines, type, hex) => {
  const state = play(start(), ...lines);
  const action = { type, [type === 'order' ? 'unit' : 'target']: unitOn(state, hex).id };
  expect(refusalOf(state, action)).toBe(code);
});

test.each([
  ['no-such-unit', ['play-card probe-left'], { type: 'order', unit: 99 }],
  ['no-such-unit', ['play-card probe-left'], { type: 'order', unit: '0' }],
  ['no-such-unit', AIR, { type: 'target', target: -1 }],
  ['not-now', ['play-card probe-left'], card('move-out')],
  [
    'card-not-drawn',
    ['play-card recon-right', 'end-orders'],
    { type: 'discard', card: 'air-power' },
  ],
  ['card-not-held', ['play-card move-out', 'order G5', 'attack G5 H5'], { type: 'ambush' }],
])('%s after %j, for %j', (code, lines, action) => {
  expect(refusalOf(play(start(), ...lines), action)).toBe(code);
});
