import { expect, test } from 'vitest';
import { eventsOf, figuresOn, options, play } from '../position.js';
import { command } from '../skirmish.js';
import { effectsOf, reloaded } from './fronts.js';

const id = 'commonwealth';
const BCF = { specialRules: { commonwealth: 'allies' }, first: 'axis', rules: [id] };
const HIT = 'infantry star star';

const assaulted = (defender, faces, { units, ...setUp } = {}) =>
  command(
    { ...BCF, units: { G5: `allies ${defender}`, H5: 'axis infantry', ...units }, ...setUp },
    'H5',
    `attack H5 G5: ${faces}`,
  );

const answers = (state) => options(state).includes('battle-back');

test.each([
  ['infantry', HIT, false, true, ['battle-back-earned']],
  ['infantry', 'infantry grenade star', false, true, ['battle-back-earned']],
  ['armour', 'armour star star', false, true, ['battle-back-earned']],
  ['infantry', 'infantry infantry grenade', true, true, []],
  ['infantry', 'star star star', false, false, []],
  ['infantry 1', 'star star star', true, false, ['battle-back-forfeited']],
  ['infantry 1', HIT, false, false, []],
  ['infantry nation=us', HIT, false, false, []],
])('%s after "%s" answers: officially %s, now %s', (defender, faces, off, on, effects) => {
  expect(answers(assaulted(defender, faces, { rules: [] }))).toBe(off);
  const state = assaulted(defender, faces);
  expect([answers(state), effectsOf(state, id)]).toEqual([on, effects]);
});

test('it rolls one die at once, whatever the terrain', () => {
  const offered = reloaded(assaulted('infantry', HIT, { terrain: { H5: 'town' } }));
  const state = play(offered, 'battle-back: infantry');
  expect(eventsOf(state, 'attacked')).toMatchObject([{ kind: 'battle-back', hits: 1 }]);
  expect(figuresOn(state, 'H5')).toBe(3);
});

test('a unit that retreats does not answer; one that ignores the flag does', () => {
  expect(answers(play(assaulted('infantry', 'infantry flag star'), 'retreat f4'))).toBe(false);
  const dugIn = assaulted('infantry', 'infantry flag', { terrain: { G5: 'sandbags' } });
  expect(answers(play(dugIn, 'hold'))).toBe(true);
});

test('a figure lost to a blocked retreat counts', () => {
  const units = { f4: 'allies infantry', g4: 'allies infantry' };
  expect(answers(assaulted('infantry', 'flag star star', { units }))).toBe(true);
});

test('fire from a distance is not answered, nor without the nation rule', () => {
  const units = { G5: 'allies infantry', I5: 'axis infantry' };
  expect(answers(command({ ...BCF, units }, 'I5', 'attack I5 G5: infantry star'))).toBe(false);
  expect(answers(assaulted('infantry', HIT, { specialRules: {} }))).toBe(false);
});

test('a crew figure counts, and only in the assault that took it', () => {
  const setUp = {
    ...BCF,
    rules: [id, 'artillery-crews'],
    units: { G5: 'allies artillery', H5: 'axis infantry', F5: 'axis infantry' },
  };
  const state = command(setUp, 'H5', 'order F5', `attack H5 G5: ${HIT}`);
  expect([figuresOn(state, 'G5'), answers(state)]).toEqual([2, true]);
  expect(answers(play(state, 'decline', 'attack F5 G5: star star star'))).toBe(false);
});
