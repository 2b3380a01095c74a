import { expect, test } from 'vitest';
import { memoir44 } from '../../../../src/index.js';
import { score } from '../../commands.js';
import { diceFor, eventsOf, options, play } from '../../position.js';
import { command, diceByRange, offers, refusalOf } from '../../skirmish.js';
import { reloaded } from './trials.js';

const doomed = { F5: 'allies infantry', G5: 'axis infantry 1 leader=true' };
const destroy = (units, dice, rest = {}) =>
  command(
    { units: { ...doomed, ...units }, ...rest },
    'F5',
    `attack F5 G5: grenade star star ${dice}`,
  );

test.each([
  ['infantry', {}, '4 3 2'],
  ['infantry', { rules: ['firepower'], left: 1 }, '2 2 2'],
  ['cavalry', {}, '3 2'],
])('%s with a leader, under %j, rolls %s', (type, setUp, dice) => {
  expect(diceByRange(`${type} leader=true`, 'infantry', setUp)).toBe(dice);
});

test.each([
  ['flag star star', {}, ['hold', 'retreat f6', 'retreat g6']],
  ['flag flag star', {}, ['retreat f6', 'retreat g6']],
  ['flag flag', { G5: 'sandbags' }, ['retreat f6', 'retreat g6']],
])('his unit may ignore one flag of %s, with %j', (faces, terrain, choices) => {
  const state = command({ units: doomed, terrain }, 'F5', `attack F5 G5: ${faces}`);
  expect(offers(state)).toEqual(choices);
});

test.each([
  ['star flag', 2, 2],
  ['star star', 2, 2],
  ['grenade infantry', 1, 3],
])('his unit lost, %s gives %i medals, and the nearest infantry %i dice', (faces, medals, dice) => {
  const units = { H5: 'axis armour', F7: 'axis infantry', A9: 'axis infantry' };
  const state = destroy(units, faces);
  expect([score(state)[0], diceFor(state, 'F7', 'F5')]).toEqual([medals, dice]);
});

test('his owner breaks a tie, before the attacker takes ground', () => {
  const state = reloaded(destroy({ F7: 'axis infantry', F3: 'axis engineers' }, 'flag flag'));
  expect([memoir44.toAct(state), options(state)]).toEqual(['axis', ['join F7', 'join F3']]);
  expect(refusalOf(state, { type: 'join', unit: 'M9' }).code).toBe('not-nearest');
  const joined = play(state, 'join F3');
  expect([diceFor(joined, 'F7', 'F5'), diceFor(joined, 'F3', 'F5')]).toEqual([2, 3]);
  expect(offers(joined)).toEqual(['decline', 'take-ground']);
});

test('two leaders with one unit give one die', () => {
  expect(diceFor(destroy({ F7: 'axis infantry leader=true' }, 'flag flag'), 'F7', 'F5')).toBe(3);
});

test('with no infantry left he goes, for no medal', () => {
  const state = destroy({ M9: 'axis armour' }, 'flag flag');
  expect(score(state)).toEqual([1, 0]);
  expect(eventsOf(state, 'rule-applied')).toMatchObject([{ effect: 'leader-withdrew' }]);
});

test.each([
  [1, ''],
  [2, 'star flag'],
])('a game to %i medals ends after the dice "%s"', (medals, dice) => {
  expect(destroy({}, dice, { medals }).outcome).toMatchObject({ winner: 'allies' });
});
