import { expect, test } from 'vitest';
import { visibilityOf } from '../../../../src/memoir44/expansions/special/night/darkness.js';
import { offered, orderable, played, words } from '../../commands.js';
import { diceFor, eventsOf, explain, figuresOn, options, play, position } from '../../position.js';
import { passTurn } from './turns.js';

const stars = (count) => [0, 1, 2, 3].map((i) => (i < count ? 'star' : 'flag'));
const ROW = Object.fromEntries([...'BCDEFGHI'].map((letter) => [`${letter}5`, 'axis infantry']));
const units = { A1: 'allies infantry', M9: 'axis infantry' };
const atNight = (night, first, spec = {}) =>
  position({ units, specialRules: { night }, dice: first === null ? [] : stars(first), ...spec });
const round = (state, count) =>
  passTurn(passTurn(state), count === null ? '' : stars(count).join(' '));

test.each([
  [{}, [0], 1],
  [{}, [2], 3],
  [{}, [1, 0, 2], 4],
  [{}, [4, 4], 6],
  [{}, [4, 1, null], 6],
  [{ falling: true }, [0], 6],
  [{ falling: true }, [1, 2], 3],
  [{ falling: true }, [4, 4, null], 1],
])('with %j, the stars %j leave a visibility of %i', (night, [first, ...later], hexes) => {
  expect(visibilityOf(later.reduce(round, atNight(night, first)))).toBe(hexes);
});

test.each([
  [{}, 'axis'],
  [{ rolledBy: 'axis' }, 'allies'],
])('with %j, there is no roll in the turn of the %s', (night, first) => {
  const state = atNight(night, null, { first });
  expect([visibilityOf(state), visibilityOf(passTurn(state, 'star flag flag flag'))]).toEqual([
    1, 2,
  ]);
});

test.each([
  ['infantry', {}, 0, '3'],
  ['armour', {}, 1, '3 3'],
  ['artillery', {}, 2, '3 3 2'],
  ['big-gun', {}, 4, '3 3 2 2 1'],
  ['big-gun', { falling: true }, 0, '3 3 2 2 1 1 1 1'],
])('%s, with %j and %i stars, fires %s', (type, night, count, row) => {
  const dice = Object.keys(ROW).map((to) => {
    const state = atNight(night, count, { units: { A5: `allies ${type}`, [to]: ROW[to] } });
    return diceFor(state, 'A5', to);
  });
  expect(dice.filter(Boolean)).toEqual(words(row).map(Number));
});

test('the limit holds under a rule that replaces the dice', () => {
  const spec = { units: { A5: 'allies armour', C5: 'axis infantry' }, rules: ['firepower'] };
  expect(explain(atNight({}, 0, spec), 'A5', 'C5').refusal).toMatchObject({
    code: 'too-dark',
    rule: 'night',
  });
});

const close = { units: { F5: 'allies infantry', A1: 'allies armour', G5: 'axis infantry' } };
const dark = { ...close, specialRules: { night: {} }, dice: stars(4) };

test.each(['air-power', 'barrage'])('in the dark %s orders any one unit', (card) => {
  const state = played(card, dark);
  expect([orderable(state), orderable(play(state, 'order A1'))]).toEqual(['F5 A1', '']);
});

test('corner case 28: Air Power grants no star hits to the unit that it orders', () => {
  const state = play(played('air-power', dark), 'order F5', 'attack F5 G5: star star infantry');
  expect(figuresOn(state, 'G5')).toBe(3);
});

test('by day Air Power attacks', () => {
  const day = { ...close, specialRules: { night: { falling: true } }, dice: stars(0) };
  expect(offered(played('air-power', day), 'target')).toBe('G5');
});

test.each([
  [0, true],
  [1, false],
])('corner case 28: after %i stars of nightfall, a Recon may strike: %s', (count, strikes) => {
  const specialRules = { night: { falling: true }, airStrikes: [{ side: 'allies' }] };
  const state = position({
    ...close,
    specialRules,
    dice: stars(count),
    hands: { allies: ['recon-centre'] },
  });
  expect(options(state).includes('play-card recon-centre air-power')).toBe(strikes);
});

const medal = { objectives: [{ kind: 'hold', hexes: ['A1'], turnStart: true }] };

test('a turn opens with medals, then the night, then sabotage', () => {
  const specialRules = { night: {}, sabotage: [{ side: 'allies', hex: 'A1' }] };
  const state = position({ units, specialRules, ...medal, dice: stars(0) });
  expect(state.events.slice(-2).map(({ type }) => type)).toEqual(['medals-changed', 'rolled']);
  expect(options(state)).toEqual(['sabotage A1', 'decline']);
});

test('there is no roll once a medal has won the game', () => {
  const state = atNight({}, null, { ...medal, medals: 1 });
  expect([state.outcome.winner, eventsOf(state, 'rolled')]).toEqual(['allies', []]);
});
