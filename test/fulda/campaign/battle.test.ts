import { describe, expect, test } from 'vitest';
import { IllegalActionError } from '../../../src/core/errors.js';
import { createRng } from '../../../src/core/rng.js';
import { namedDice } from '../../../src/fulda/campaign/dice.js';
import {
  applyBattleAction,
  checkBattleAction,
  createBattle,
  createCampaign,
} from '../../../src/fulda/campaign/index.js';
import { answer, report, thrown } from './table.js';

const SIMONOV = { force: 'Simonov', effect: 'delayed', fromTurn: 4, entersOn: 3 };
const COUNTER_ATTACK = { type: 'counter-attack' };

const play = (battle, ...actions) =>
  actions.reduce((before, action) => applyBattleAction(before, action), battle);
const event = (side, d10) => ({ type: 'roll-event', side, d10 });
const card = (side, event) => ({ type: 'draw-card', side, event });
const subject = (side, distances, rolls?) => ({
  type: 'choose-subject',
  side,
  candidates: Object.entries(distances).map(([id, distance]) => ({ id, distance })),
  rolls,
});

/** Plays on to that step of that turn, with the same roll on every die. */
function until(battle, turn, type, roll = 0) {
  while (battle.turn < turn || battle.steps[0].type !== type) {
    battle = applyBattleAction(battle, answer(battle), { int: () => roll });
  }
  return battle;
}

describe('initiative', () => {
  test('the first turn has events, the holder first, and no initiative roll', () => {
    expect(createBattle(4)).toMatchObject({
      turn: 1,
      initiative: 'nato',
      steps: [
        { type: 'roll-event', side: 'nato' },
        { type: 'roll-event', side: 'pact' },
        { type: 'end-turn' },
      ],
    });
  });

  test.each([
    [1, 5, 'pact'],
    [1, 6, 'nato'],
    [2, 6, 'pact'],
    [6, 7, 'pact'],
  ])('in scenario %i a roll of %i gives it to %s', (scenario, d10, side) => {
    const before = until(createBattle(scenario), 2, 'roll-initiative');
    expect(play(before, { type: 'roll-initiative', d10 }).initiative).toBe(side);
  });

  test('the counter-attack takes it without a roll, once, and later turns roll again', () => {
    const before = until(createBattle(1), 3, 'roll-initiative');
    expect(before.steps[0].mayCounterAttack).toBe(true);
    const after = play(before, COUNTER_ATTACK);
    expect(after).toMatchObject({
      initiative: 'nato',
      counterAttackTurn: 3,
      steps: [{ type: 'end-turn' }],
    });
    const later = until(after, 4, 'roll-initiative');
    expect(later.steps[0].mayCounterAttack).toBe(false);
    expect(checkBattleAction(later, COUNTER_ATTACK).code).toBe('no-counter-attack');
    expect(play(later, { type: 'roll-initiative', d10: 6 }).initiative).toBe('pact');
  });
});

describe('events', () => {
  test("each side's lasts for the turn", () => {
    const battle = play(createBattle(1), event('pact', 5), event('nato', 1));
    expect(battle.events).toEqual({
      pact: { d10: 5, event: 'tank-killers', subject: null },
      nato: { d10: 1, event: 'chemical-alert', subject: null },
    });
    expect(play(battle, { type: 'end-turn' }).events).toEqual({ nato: null, pact: null });
  });

  test.each([
    [2, 'force', { A: 2, B: 7 }, undefined, 'B'],
    [2, 'force', { A: null, B: 7 }, undefined, 'A'],
    [2, 'force', { A: 7, B: 7, C: 7 }, [9, 2], 'C'],
    [6, 'vehicle', { A: 2, B: 7 }, undefined, 'A'],
    [7, 'vehicle', {}, undefined, null],
  ])('a Pact %i falls on a %s of %j', (d10, of, distances, rolls, chosen) => {
    const rolled = play(createBattle(1), event('pact', d10));
    expect(rolled.steps[0]).toEqual({ type: 'choose-subject', side: 'pact', of });
    const after = play(rolled, subject('pact', distances, rolls));
    expect(after.events.pact.subject).toBe(chosen);
    expect(after.steps[0]).toEqual({ type: 'roll-event', side: 'nato' });
  });

  test.each([
    ['spetsnaz', 'spetsnaz', 'roll-event'],
    ['support-unavailable', 'support-unavailable', 'roll-event'],
    ['incoming', 'incoming', 'choose-subject'],
    [null, 'draw-card', 'roll-event'],
  ])('a card with the event %s', (drawn, inForce, next) => {
    const battle = play(createBattle(4), event('nato', 8), card('nato', drawn));
    expect([battle.events.nato.event, battle.steps[0].type]).toEqual([inForce, next]);
  });

  test('dice that are left out are rolled, and kept in the history', () => {
    const dice = namedDice([2, 9, 1]);
    const rolled = applyBattleAction(createBattle(1), event('pact', undefined), dice);
    const chosen = applyBattleAction(rolled, subject('pact', { A: 1, B: 1, C: 1 }), dice);
    expect(chosen.events.pact).toEqual({ d10: 2, event: 'lapse', subject: 'B' });
    expect(chosen.history).toMatchObject([{ d10: 2 }, { rolls: [9, 1] }]);
  });
});

test('Simonov rolls each turn from the fourth, until a 0 to 3', () => {
  const entry = (d10) => ({ type: 'roll-entry', force: 'Simonov', d10 });
  const fourth = until(createBattle(2, [SIMONOV]), 1, 'roll-entry');
  expect(fourth.turn).toBe(4);
  const fifth = until(play(fourth, entry(4)), 4, 'roll-entry');
  expect([fifth.turn, fifth.delayed]).toEqual([5, [SIMONOV]]);
  const entered = play(fifth, entry(3));
  expect(entered.delayed).toEqual([]);
  expect(
    until(entered, 15, 'report').history.filter(({ type }) => type === 'roll-entry'),
  ).toHaveLength(2);
});

test.each([
  [1, 10],
  [2, 15],
  [3, 12],
  [4, 8],
  [5, 10],
  [6, 12],
])('scenario %i is judged after %i turns, and its history replays', (scenario, turns) => {
  const rng = createRng(scenario);
  let battle = createBattle(scenario);
  while (battle.verdict === null) battle = applyBattleAction(battle, answer(battle), rng);
  const count = (wanted) => battle.history.filter(({ type }) => type === wanted).length;
  expect(['end-turn', 'roll-event', 'roll-initiative'].map(count)).toEqual([
    turns,
    2 * turns,
    turns - 1,
  ]);
  expect(battle).toMatchObject({ turn: turns, steps: [], verdict: { winner: 'nato' } });
  expect(play(createBattle(scenario), ...battle.history)).toEqual(battle);
});

describe('refusals', () => {
  const start = createBattle(1);
  const drawing = play(start, event('pact', 8));
  const choosing = play(start, event('pact', 2));
  const last = until(start, 10, 'report');

  test.each([
    ['malformed-action', start, null],
    ['malformed-action', start, []],
    ['malformed-action', start, { type: 'start-battle', scenario: 1 }],
    ['malformed-action', start, event('pact', 10)],
    ['malformed-action', start, { type: 'roll-event', side: 'pact', roll: 3 }],
    ['malformed-action', drawing, card('pact', 'ambush')],
    ['malformed-action', choosing, subject('pact', { A: NaN })],
    [
      'malformed-action',
      choosing,
      { ...subject('pact', {}), candidates: Array(2).fill({ id: 'A', distance: 1 }) },
    ],
    ['malformed-action', last, { type: 'report', facts: { scenario: 1 } }],
    ['wrong-side', start, event('nato', undefined)],
    ['not-now', start, { type: 'roll-initiative' }],
    ['not-now', start, { type: 'end-turn' }],
    ['not-now', start, report(1, 'nato')],
    ['not-now', until(start, 2, 'end-turn'), COUNTER_ATTACK],
    ['no-counter-attack', start, COUNTER_ATTACK],
    ['no-counter-attack', until(createBattle(2), 2, 'roll-initiative'), COUNTER_ATTACK],
    ['wrong-event', drawing, card('pact', 'spetsnaz')],
    ['wrong-event', play(createBattle(4), event('nato', 9)), card('nato', 'tank-killers')],
    ['wrong-event', drawing, card('pact', 'draw-card')],
    ['out-of-dice', choosing, subject('pact', { A: 1, B: 1, C: 1 }, [9])],
    [
      'wrong-force',
      until(createBattle(2, [SIMONOV]), 4, 'roll-entry'),
      { type: 'roll-entry', force: 'Tyler' },
    ],
    ['wrong-scenario', last, report(2, 'nato')],
    ['game-over', play(last, report(1, 'nato')), { type: 'end-turn' }],
  ])('%s, case %#', (code, battle, action) => {
    const refusal = checkBattleAction(battle, action);
    expect(refusal.code).toBe(code);
    const error = thrown(() => applyBattleAction(battle, action, namedDice([])));
    expect(error).toBeInstanceOf(IllegalActionError);
    expect(error).toMatchObject(refusal);
  });

  test.each([
    [() => createBattle(9), /1 to 6/],
    [
      () => createBattle(2, [{ force: 'Tyler', effect: 'elit' }]),
      /Did you mean "elite".*carryOvers\[0\].effect/,
    ],
    [() => createBattle(2, [SIMONOV, SIMONOV]), /twice/],
    [() => applyBattleAction(start, event('pact', undefined)), /generator/],
    [() => checkBattleAction(createCampaign('grand'), {}), /Expected a battle/],
  ])('misuse %# is a clear error', (call, message) => {
    expect(thrown(call)).toMatchObject({
      code: 'invalid-argument',
      message: expect.stringMatching(message),
    });
  });
});

test('the result is frozen and shares its branches, and the inputs are left alone', () => {
  const before = play(createBattle(2, [SIMONOV]), event('pact', 0));
  const action = subject('pact', { A: 1 });
  const after = applyBattleAction(before, action);
  expect(after.carryOvers).toBe(before.carryOvers);
  expect([after, after.events.pact, after.history[1].candidates[0]].every(Object.isFrozen)).toBe(
    true,
  );

  const mutable = structuredClone(before);
  expect(applyBattleAction(mutable, action)).toEqual(after);
  expect(mutable).toEqual(before);
  expect([mutable.carryOvers, action.candidates, SIMONOV].some(Object.isFrozen)).toBe(false);
});
