import { expect, test } from 'vitest';
import { eventsOf, play, position } from '../../position.js';
import { command } from '../../skirmish.js';
import { handSizes, passTurn } from './turns.js';

const specialRules = { headquarters: [{ hex: 'G5', owner: 'axis' }] };
const camp = { terrain: { G5: 'headquarters' }, specialRules };
const raid = { ...camp, units: { F5: 'allies armour', G7: 'axis infantry' } };
const axisCards = (state) => state.players.axis.hand.length;

test('the owner discards a card when an enemy enters', () => {
  const state = command(raid, 'F5', 'move F5 G5');
  const [lost] = eventsOf(state, 'card-discarded');
  expect(lost).toMatchObject({ side: 'axis', rule: 'headquarters' });
  expect([axisCards(state), state.discards]).toEqual([4, [lost.card]]);
});

test('leaving does not give it back, and entering again costs no second card', () => {
  const left = command(raid, 'F5', 'move F5 G5', 'move G5 H5');
  expect([axisCards(left), axisCards(play(left, 'move H5 G5'))]).toEqual([4, 4]);
});

test('the owner draws one on retaking it, once', () => {
  const start = command(raid, 'F5', 'move F5 G5', 'move G5 E5', 'end-battles');
  const [card] = start.players.axis.hand.filter((held) => held.endsWith('centre'));
  const back = play(start, `play-card ${card}`, 'order G7', 'move G7 G5');
  expect([back.turn, axisCards(back)]).toEqual([3, 5]);
  expect(handSizes(passTurn(passTurn(back)))).toEqual([5, 5]);
});

test('an owner that never lost it draws nothing', () => {
  const state = command({ ...raid, first: 'axis' }, 'G7', 'move G7 G5');
  expect([state.turn, axisCards(state)]).toEqual([2, 5]);
});

test('taking ground captures it', () => {
  const units = { F5: 'allies infantry', G5: 'axis infantry 1' };
  const state = command({ ...camp, units }, 'F5', 'attack F5 G5: grenade star star');
  expect([axisCards(state), axisCards(play(state, 'take-ground'))]).toEqual([5, 4]);
});

test('a unit that the hex destroys as it enters captures nothing', () => {
  const spec = { ...raid, terrain: { G5: 'frozen-river' }, left: { F5: 1 } };
  expect(axisCards(command(spec, 'F5', 'move F5 G5: star star'))).toBe(5);
});

test('paratroops capture it', () => {
  const airDrops = [
    { side: 'allies', unit: { type: 'infantry' }, count: 1, aim: 'G5', scatter: 0 },
  ];
  const state = position({ ...raid, specialRules: { ...specialRules, airDrops }, hands: null });
  expect(handSizes(state)).toEqual([4, 3]);
});

test('a side keeps its last card', () => {
  expect(axisCards(command({ ...raid, hands: { axis: ['probe-left'] } }, 'F5', 'move F5 G5'))).toBe(
    1,
  );
});

test('a headquarters that the scenario does not list is only terrain', () => {
  expect(axisCards(command({ ...raid, specialRules: {} }, 'F5', 'move F5 G5'))).toBe(5);
});
