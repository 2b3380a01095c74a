import { expect, test } from 'vitest';
import { memoir44 } from '../../../../src/index.js';
import { score } from '../../commands.js';
import { eventsOf, figuresOn, options, play } from '../../position.js';
import { command, offers, skirmish } from '../../skirmish.js';

const base = { specialRules: { commonwealth: 'allies' }, first: 'axis' };
const OFFER = ['battle-back', 'decline'];
const MISS = 'star star star';

const assault = (
  faces,
  { unit = 'infantry', attacker = 'infantry', left = 1, units, ...rest } = {},
) =>
  command(
    {
      ...base,
      units: { G5: `allies ${unit}`, H5: `axis ${attacker}`, ...units },
      left: { G5: left },
      ...rest,
    },
    'H5',
    `attack H5 G5${faces && ': '}${faces}`,
  );

test.each([
  ['infantry', 2, 'infantry star star', OFFER],
  ['infantry', 1, MISS, OFFER],
  ['infantry', 3, 'infantry star star', []],
  ['infantry', 1, 'infantry star star', ['decline', 'take-ground']],
  ['armour', 1, MISS, OFFER],
  ['artillery', 1, MISS, OFFER],
  ['sniper', 1, MISS, []],
  ['infantry nation=nz', 1, MISS, OFFER],
  ['infantry nation=fr', 1, MISS, []],
])('%s with %i figures, assaulted with %s, leaves %j', (unit, left, faces, choice) => {
  expect(offers(assault(faces, { unit, left }))).toEqual(choice);
});

test('the defender decides, and may decline', () => {
  const state = assault(MISS);
  expect(memoir44.toAct(state)).toBe('allies');
  expect(figuresOn(play(state, 'decline'), 'H5')).toBe(4);
});

test('fire from a distance is not answered', () => {
  const setUp = { ...base, units: { G5: 'allies infantry', I5: 'axis infantry' }, left: { G5: 1 } };
  expect(offers(command(setUp, 'I5', 'attack I5 G5: star star'))).toEqual([]);
});

test.each([
  [{ terrain: { H5: 'town' } }],
  [{ terrain: { G5: 'wire' } }],
  [{ unit: 'armour', terrain: { H5: 'bunker' } }],
  [{ unit: 'infantry leader=true' }],
  [{ unit: 'armour armourClass=light', rules: ['armour-classes', 'firepower'] }],
])('it rolls one die with %j', (spec) => {
  const state = play(assault(MISS, spec), 'battle-back: infantry');
  expect(eventsOf(state, 'attacked')).toMatchObject([{ kind: 'battle-back', hits: 1 }]);
  expect(figuresOn(state, 'H5')).toBe(3);
});

test('a kill scores, and no ground is taken', () => {
  const state = play(assault(MISS, { attacker: 'infantry 1' }), 'battle-back: grenade');
  expect([score(state), offers(state)]).toEqual([[1, 0], []]);
});

test('a flag drives the attacker back', () => {
  expect(offers(play(assault(MISS), 'battle-back: flag'))).toEqual(['retreat g6', 'retreat h6']);
});

test('corner case 10: a unit that ignored the flag battles back, one that retreated does not', () => {
  const state = assault('flag star', { terrain: { G5: 'sandbags' } });
  expect(offers(play(state, 'hold'))).toEqual(OFFER);
  expect(offers(play(state, 'retreat g4'))).toEqual(['decline', 'take-ground']);
});

test('corner case 10: a unit that could not retreat battles back', () => {
  const units = { f4: 'allies infantry', g4: 'allies infantry' };
  expect(offers(assault('flag star star', { left: 2, units }))).toEqual(OFFER);
});

test('corner case 10: an earlier retreat does not bar the answer to an overrun', () => {
  const pushed = play(assault('flag star star', { attacker: 'armour' }), 'retreat f4');
  expect(offers(play(pushed, 'take-ground', `attack G5 f4: ${MISS}`))).toEqual(OFFER);
});

test('corner case 8: a unit in the ocean cannot battle back', () => {
  expect(offers(assault(MISS, { terrain: { G5: 'ocean' } }))).toEqual([]);
});

test.each([
  ['anti-tank-team', 2],
  ['infantry', 3],
])('corner case 11: a star from %s battling back leaves armour %i figures', (unit, figures) => {
  const state = play(assault(MISS, { unit, attacker: 'armour' }), 'battle-back: star');
  expect(figuresOn(state, 'H5')).toBe(figures);
});

test('an Ambush is not answered', () => {
  const units = { G5: 'allies infantry', H5: 'axis infantry' };
  const setUp = { ...base, first: 'allies', units, left: { G5: 1 }, hands: { axis: ['ambush'] } };
  expect(command(setUp, 'G5', 'attack G5 H5', `ambush: ${MISS} ${MISS}`).turn).toBe(2);
});

test('a unit that has ambushed may still battle back, and is not ambushed in turn', () => {
  const state = play(assault('', { hands: { allies: ['ambush'] } }), `ambush: ${MISS} ${MISS}`);
  expect(offers(state)).toEqual(OFFER);
  const held = assault(MISS, { hands: { axis: ['direct-from-hq', 'ambush'] } });
  expect(play(held, 'battle-back: star').turn).toBe(2);
});

test.each([
  [['battle-back: star'], ['attack H5 G5']],
  [['battle-back: flag', 'retreat g6'], []],
])('after %j, artillery under Artillery Bombard has %j', (lines, shots) => {
  const units = { G5: 'allies infantry', H5: 'axis artillery' };
  const state = skirmish({
    ...base,
    units,
    left: { G5: 1 },
    hands: { axis: ['artillery-bombard'] },
  });
  const fired = play(state, 'play-card artillery-bombard', 'order H5', `attack H5 G5: ${MISS}`);
  expect(options(play(fired, ...lines), 'attack')).toEqual(shots);
});
