import { expect, test } from 'vitest';
import { refusalOf, score } from '../../commands.js';
import { figuresOn, hex, options, play, position } from '../../position.js';
import { passTurn } from './turns.js';

const site = (terms = {}) => ({ side: 'allies', hex: 'G5', ...terms });
const at = (sabotage, { units, ...rest } = {}) =>
  position({
    units: { G5: 'allies infantry', M9: 'axis infantry', ...units },
    terrain: { G5: 'supply-depot' },
    specialRules: { sabotage },
    ...rest,
  });
const round = (state) => passTurn(passTurn(state));
const rolls = (start, [first, ...later]) =>
  later.reduce(
    (state, faces) => play(round(state), `sabotage G5: ${faces}`),
    play(start, `sabotage G5: ${first}`),
  );

test.each([
  [{}, ['star star', 'star grenade'], 0],
  [{}, ['star star', 'flag flag', 'star grenade', 'star infantry'], 1],
  [{}, ['star star', 'star star'], 1],
  [{ stars: 1, medals: 2 }, ['star star'], 2],
  [{ stars: 1 }, ['grenade flag'], 0],
])('with %j, the rolls %j score %i', (terms, faces, medals) => {
  expect(score(rolls(at([site(terms)]), faces))).toEqual([medals, 0]);
});

test('the roll is optional, comes before the card, and is made once a turn', () => {
  const state = at([site()]);
  expect(options(state)).toEqual(['sabotage G5', 'decline']);
  for (const line of ['decline', 'sabotage G5: flag flag'])
    expect(options(play(state, line))[0]).toBe('play-card direct-from-hq');
});

test("it is not offered in the enemy's turn, nor to an enemy on the site", () => {
  expect(options(at([site()], { first: 'axis' }), 'sabotage')).toEqual([]);
  expect(options(at([site({ side: 'axis' })]), 'sabotage')).toEqual([]);
});

test('a destroyed site keeps its occupant and its medal, and is not rolled for again', () => {
  const state = round(rolls(at([site({ stars: 1 })]), ['star flag']));
  expect([figuresOn(state, 'G5'), options(state, 'sabotage')]).toEqual([4, []]);
  expect(score(play(state, 'play-card probe-centre', 'order G5', 'move G5 E5'))).toEqual([1, 0]);
});

test('the last medal ends the game at once', () => {
  expect(rolls(at([site({ stars: 1 })], { medals: 1 }), ['star flag']).outcome?.winner).toBe(
    'allies',
  );
});

const several = at([site({ stars: 2 }), site({ hex: 'H5', stars: 2 }), site({ hex: 'A1' })], {
  units: { H5: 'allies armour' },
});

test('each site has its own roll and its own stars', () => {
  const state = play(several, 'sabotage H5: star flag');
  expect(options(state)).toEqual(['sabotage G5', 'decline']);
  expect(score(play(state, 'sabotage G5: star flag'))).toEqual([0, 0]);
});

test.each([
  ['H5', 'already-tried'],
  ['A1', 'no-saboteur'],
  ['M9', 'no-site'],
])('refusal: %s gives %s', (name, code) => {
  const state = play(several, 'sabotage H5: flag flag');
  expect(refusalOf(state, { type: 'sabotage', hex: hex(state, name) })).toBe(code);
});

test.each([
  ['left empty keeps its stars', ['move G7 G9', 'end-moves'], 1],
  ['that the enemy has entered loses them', ['move G7 g6', 'move g6 G5', 'move G5 g6'], 0],
])('a site %s', (_, moves, medals) => {
  const hands = { allies: ['attack-centre', 'attack-centre'] };
  const start = at([site({ stars: 2 })], {
    units: { G7: 'axis armour' },
    hands,
  });
  const away = play(
    start,
    'sabotage G5: star flag',
    'play-card attack-centre',
    'order G5',
    'move G5 G3',
  );
  const raided = play(away, 'play-card probe-centre', 'order G7', ...moves);
  const back = play(raided, 'play-card attack-centre', 'order G3', 'move G3 G5');
  expect(score(play(passTurn(back), 'sabotage G5: star flag'))).toEqual([medals, 0]);
});
