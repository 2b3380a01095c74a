import { expect, test } from 'vitest';
import { played } from '../../commands.js';
import { figuresOn, options, play } from '../../position.js';
import { command, refusalOf } from '../../skirmish.js';

const ward = {
  units: { G5: 'allies infantry', I5: 'axis infantry' },
  terrain: { G5: 'hospital' },
  left: { G5: 1 },
};
const oasis = { ...ward, terrain: { G5: 'oasis' }, specialRules: { oasisRecovery: ['G5'] } };
const SIX_MISSES = 'armour grenade flag armour grenade flag';

test.each([
  [SIX_MISSES, 1],
  ['infantry star flag armour grenade flag', 3],
  ['infantry star star infantry star star', 4],
])('a hospital rolls six dice: %s leaves %i figures, and ends the order', (faces, figures) => {
  const state = command(ward, 'G5', `recover G5: ${faces}`);
  expect([figuresOn(state, 'G5'), state.turn]).toEqual([figures, 2]);
});

test.each([
  [['direct-from-hq'], 'star', 2],
  [['direct-from-hq', 'probe-left', 'ambush'], 'star flag infantry', 3],
])('an oasis rolls a die for each of %j', (allies, faces, figures) => {
  const state = command({ ...oasis, hands: { allies } }, 'G5', `recover G5: ${faces}`);
  expect(figuresOn(state, 'G5')).toBe(figures);
});

test('a unit gets back no more than it started with', () => {
  const units = { G5: 'allies infantry 2' };
  const state = command({ ...ward, units }, 'G5', 'recover G5: star star star star star star');
  expect(figuresOn(state, 'G5')).toBe(2);
});

test.each([
  ['no-recovery-here', { terrain: { G5: 'oasis', A5: 'hospital' } }],
  ['not-infantry', { units: { G5: 'allies armour' } }],
  ['not-damaged', { left: {} }],
  ['enemy-adjacent', { units: { G5: 'allies infantry', H5: 'axis infantry' } }],
])('refusal: %s', (code, spec) => {
  const state = command({ ...ward, ...spec }, 'G5', 'end-orders');
  expect(refusalOf(state, { type: 'recover', unit: 'G5' }).code).toBe(code);
});

test('a unit that walks in must wait a turn', () => {
  const state = command({ ...ward, terrain: { F5: 'hospital' } }, 'G5', 'move G5 F5');
  expect(refusalOf(state, { type: 'recover', unit: 'F5' }).code).toBe('order-used');
});

test.each([
  ['firefight', true],
  ['dig-in', false],
])('a unit ordered by %s may recover: %s', (card, may) => {
  expect(options(play(played(card, ward), 'order G5')).includes('recover G5')).toBe(may);
});

test('it gives up the second move of Behind Enemy Lines too', () => {
  expect(
    play(played('behind-enemy-lines', ward), 'order G5', `recover G5: ${SIX_MISSES}`).turn,
  ).toBe(2);
});

test('it ends the move of the unit before', () => {
  const state = command(ward, 'G5', 'order M1', 'move M1 L1', `recover G5: ${SIX_MISSES}`);
  expect(state.turn).toBe(2);
});
