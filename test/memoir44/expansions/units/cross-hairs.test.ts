import { describe, expect, test } from 'vitest';
import { memoir44 } from '../../../../src/index.js';
import { spotTarget } from '../../../../src/memoir44/expansions/units/cross-hairs/rule.js';
import { fieldOf } from '../../fields.js';
import { played } from '../../commands.js';
import { diceFor, explain, play, unitOn } from '../../position.js';
import { command, skirmish } from '../../skirmish.js';
import { passAxisTurn, reloaded } from './trials.js';

const units = { B5: 'allies big-gun', B3: 'allies big-gun', G5: 'axis infantry' };
const marked = (setUp = {}) => command({ units, ...setUp }, 'B5', 'attack B5 G5: infantry');

test('a hit gives one more die to that gun alone, and a second marker adds nothing', () => {
  const state = reloaded(marked());
  expect([diceFor(state, 'B5', 'G5'), diceFor(state, 'B3', 'G5')]).toEqual([2, 1]);
  expect(explain(state, 'B5', 'G5').modifiers.at(-1).rule).toBe('cross-hairs');
  const lines = ['order B5', 'order B3', 'attack B5 G5: grenade star', 'attack B3 G5: grenade'];
  const again = play(passAxisTurn(state), 'play-card probe-left', ...lines);
  expect([diceFor(again, 'B5', 'G5'), diceFor(again, 'B3', 'G5')]).toEqual([2, 2]);
});

test.each([
  ['big-gun', 'star', 1],
  ['artillery', 'infantry', 1],
  ['destroyer', 'infantry', 2],
])('after %s rolls %s, it has %i dice', (gun, face, dice) => {
  const state = command(
    { units: { ...units, B5: `allies ${gun}` } },
    'B5',
    `attack B5 G5: ${face}`,
  );
  expect(diceFor(state, 'B5', 'G5')).toBe(dice);
});

test('a target that retreats is not marked', () => {
  const setUp = { units: { D5: 'allies big-gun', G5: 'axis infantry' } };
  const state = command(setUp, 'D5', 'attack D5 G5: infantry flag', 'retreat g6');
  expect(diceFor(state, 'D5', 'g6')).toBe(2);
});

test('the marker returns when the target moves, even back to the same hex', () => {
  const lines = ['play-card direct-from-hq', 'order G5', 'move G5 H5', 'move H5 G5'];
  expect(diceFor(play(marked(), ...lines), 'B5', 'G5')).toBe(1);
});

test('corner case 26: a blocked retreat alone places one, and the gun loses it by moving', () => {
  const setUp = { units: { B9: 'allies big-gun', H9: 'axis infantry' } };
  const state = command(setUp, 'B9', 'attack B9 H9: flag');
  expect(diceFor(state, 'B9', 'H9')).toBe(2);
  const moved = play(passAxisTurn(state), 'play-card probe-left', 'order B9', 'move B9 C9');
  expect(diceFor(moved, 'C9', 'H9')).toBe(1);
});

test("Artillery Bombard's second shot has the die already", () => {
  const lines = ['order B5', 'attack B5 G5: infantry'];
  expect(diceFor(play(played('artillery-bombard', { units }), ...lines), 'B5', 'G5')).toBe(2);
});

test('a gun has three markers, and gets one back when its target dies', () => {
  const targets = ['G5', 'H5', 'I5', 'J5'];
  let state = skirmish({
    units: {
      B5: 'allies big-gun',
      ...Object.fromEntries(targets.map((at) => [at, 'axis infantry 3'])),
    },
    hands: {
      allies: [...Array(4).fill('probe-left'), 'attack-left', 'attack-left'],
      axis: Array(4).fill('probe-right').concat('probe-centre', 'probe-centre'),
    },
  });
  const fire = (card, shot) => {
    state = passAxisTurn(play(state, `play-card ${card}`, 'order B5', `attack B5 ${shot}`));
  };
  const dice = () => targets.map((to) => diceFor(state, 'B5', to));
  for (const at of targets) fire('probe-left', `${at}: infantry`);
  expect(dice()).toEqual([2, 2, 2, 1]);
  fire('attack-left', 'G5: infantry infantry');
  fire('attack-left', 'J5: infantry');
  expect(dice()).toEqual([0, 2, 2, 2]);
});

test("a spotted target serves all artillery, and does not add to a gun's own marker", () => {
  const others = { C5: 'allies artillery', I5: 'allies infantry' };
  const state = memoir44.clone(marked({ units: { ...units, ...others } }));
  spotTarget(fieldOf(state), unitOn(state, 'G5'), 'test');
  const dice = ['B5', 'B3', 'C5', 'I5'].map((from) => diceFor(reloaded(state), from, 'G5'));
  expect(dice).toEqual([2, 2, 3, 2]);
  const left = play(state, 'play-card direct-from-hq', 'order G5', 'move G5 F5');
  expect(diceFor(left, 'C5', 'F5')).toBe(2);
});

describe('forward spotting', () => {
  const specialRules = { spotting: [{ side: 'allies', hexes: ['A1', 'B1'] }] };
  const posted = { A1: 'allies infantry', B5: 'allies artillery', J5: 'axis infantry' };

  test.each([
    ['allies infantry', 'artillery', 1],
    ['allies infantry', 'mobile-artillery', 1],
    ['allies infantry', 'heavy-anti-tank-gun', 0],
    ['allies infantry', 'mortar-team', 0],
    ['axis infantry', 'artillery', 0],
  ])('with %s on the post, %s has %i dice at eight hexes', (A1, gun, dice) => {
    const state = skirmish({ units: { ...posted, A1, B5: `allies ${gun}` }, specialRules });
    expect(diceFor(state, 'B5', 'J5')).toBe(dice);
  });

  test("the enemy's guns gain nothing", () => {
    const state = skirmish({ units: { ...posted, J5: 'axis artillery' }, specialRules });
    expect(diceFor(state, 'J5', 'B5')).toBe(0);
  });

  test.each([
    ['B1', 2],
    ['a2', 1],
  ])('when the spotter moves to %s, the gun has %i dice at its marked target', (to, dice) => {
    const setUp = { units: { ...posted, G5: 'axis infantry' }, specialRules };
    const state = passAxisTurn(command(setUp, 'B5', 'attack B5 G5: infantry'));
    const moved = play(state, 'play-card probe-left', 'order A1', `move A1 ${to}`);
    expect(diceFor(moved, 'B5', 'G5')).toBe(dice);
  });
});
