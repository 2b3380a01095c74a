import { describe, expect, test } from 'vitest';
import * as fulda from '../../../src/fulda/index.js';
import {
  activate,
  begin,
  blockOf,
  cellOf,
  DECLINE,
  decision,
  forceId,
  idOf,
  nextTurn,
  offered,
  play,
  rolls,
  skipTo,
  stage,
  start,
} from './staging.js';

const LEADER = 'nato Morris leader';
const SQUAD = 'nato Morris rifle-squad';
const MILTON = 'nato Mech commander';
const PASS = { type: 'pass' };
const END = { type: 'end-impulse' };

describe('command', () => {
  test.each([
    ['A1701', 'A1707', 4],
    ['A1701', 'A1708', 3],
    ['eliminated', 'A1708', 2],
  ])('leader %s, squad on %s: activating it leaves %i', (leader, squad, left) => {
    const state = activate(stage(1, { [LEADER]: leader, [SQUAD]: squad }), SQUAD);
    expect(state.camps.nato.impulse.left).toBe(left);
  });

  test('a block that enters the map counts one', () => {
    const state = activate(stage(1, {}, { side: 'pact' }), 'pact Lead bmp-2');
    expect(state.camps.pact.impulse.left).toBe(4);
  });

  test.each([
    ['A1711', 1],
    ['A1712', 0],
  ])('leader on A1701, commander on %s: %i force may have the bonus', (place, count) => {
    const state = stage(1, { [LEADER]: 'A1701', [MILTON]: place });
    expect(offered(state, 'begin-impulse').filter((a) => a.withCommander)).toHaveLength(count);
  });

  test('the commander adds 2, to one impulse a turn', () => {
    const blocks = { [LEADER]: 'A1701', [MILTON]: 'A1702', 'nato Mech leader': 'A1703' };
    const state = begin(stage(1, blocks), 'Morris', { withCommander: true });
    expect(state.camps.nato.impulse.left).toBe(7);
    expect(offered(play(state, END, PASS), 'begin-impulse')).toEqual([
      { type: 'begin-impulse', force: forceId(state, 'nato', 'Mech') },
    ]);
  });

  test.each([
    ['A1707', 1],
    ['A1708', 0],
  ])('a squad on %s has %i transfer to a leader on A1701', (place, count) => {
    const state = stage(1, { [SQUAD]: place, 'nato Mech leader': 'A1701', [LEADER]: 'A1702' });
    expect(offered(skipTo(nextTurn(state), 'reorganise'), 'transfer')).toHaveLength(count);
  });
});

describe('the turn', () => {
  test.each([
    [1, 'pact'],
    [2, 'pact'],
    [3, 'pact'],
    [4, 'nato'],
    [5, 'nato'],
    [6, 'nato'],
  ])('scenario %i opens with an impulse of %s, without a roll', (number, side) => {
    expect(decision(skipTo(start(number, { setUp: 'ready-made' }), 'impulse'))).toBe(
      `${side} impulse`,
    );
  });

  test('only two passes in a row end it', () => {
    const state = play(begin(play(stage(1, { [LEADER]: 'A1701' }), PASS), 'Lead'), END, PASS);
    expect([state.turn, play(state, PASS).turn]).toEqual([2, 3]);
  });

  test('a side whose last force may not enter yet passes automatically', () => {
    let state = stage(1, { [LEADER]: 'A1701', 'nato Mech leader': 'A1702' });
    for (const force of ['Morris', 'Lead', 'Mech', 'Second'])
      state = play(begin(state, force), END);
    expect(decision(state)).toBe('pact impulse');
    expect(state.events).toContainEqual({ type: 'passed', side: 'nato' });
  });

  test.each([
    [1, 5, 'pact'],
    [1, 6, 'nato'],
    [3, 6, 'pact'],
    [3, 7, 'nato'],
  ])("scenario %i: on a %i the Pact's initiative goes to %s", (number, roll, side) => {
    let state = nextTurn(stage(number, {}, { side: 'pact' }));
    while (state.pending.at(-1).type !== 'choose-start')
      state = fulda.applyAction(state, DECLINE, rolls(roll));
    expect(fulda.toAct(state)).toBe(side);
    expect(fulda.toAct(play(state, { type: 'go-second' }))).not.toBe(side);
  });

  test('the counter-attack takes the initiative without a roll and frees the tanks, once', () => {
    const offer = skipTo(nextTurn(stage(1, {}, { side: 'pact', turn: 1 })), 'counter-attack');
    const launched = fulda.applyAction(offer, { type: 'counter-attack' }, fulda.namedDice([]));
    expect(decision(launched)).toBe('nato choose-start');
    const tanks = { type: 'begin-impulse', force: forceId(offer, 'nato', 'Tank') };
    expect(fulda.checkAction(play(launched, { type: 'go-first' }), tanks)).toBeNull();
    expect(fulda.checkAction(play(offer, DECLINE, { type: 'go-first' }), tanks).code).toBe(
      'force-not-ready',
    );
    const later = play(skipTo(nextTurn(launched), 'reorganise'), DECLINE, DECLINE);
    expect(later.pending.at(-1).type).toBe('choose-start');
  });

  test.each([
    ['A1704', true],
    ['A1705', false],
  ])('a block on A1701 with an enemy on %s stays revealed: %s', (place, stays) => {
    const state = stage(1, { [SQUAD]: 'A1701', 'pact Lead leader': place });
    blockOf(state, SQUAD).revealed = true;
    expect(blockOf(nextTurn(state), SQUAD).revealed).toBe(stays);
  });

  test.each([
    [{}, 'nato'],
    [{ 'pact Lead leader': 'A22.1' }, 'pact'],
    [{ 'pact dummy': 'A22.1' }, 'nato'],
    [{ 'pact Lead leader': 'A22.1', 'nato Wallace leader': 'A22.3' }, undefined],
  ])('with %o, building 22 is held by %s', (blocks, side) => {
    expect(nextTurn(stage(3, blocks)).control.A22).toBe(side);
  });
});

describe('3D actions', () => {
  const calling = (number, blocks, caller, kind, side = 'nato') => {
    const state = nextTurn(stage(number, blocks, { side }));
    return play(state, { type: 'call-support', block: idOf(state, caller), kind });
  };
  const aim = (state, name) => ({ type: 'aim-support', cell: cellOf(state, name) });
  const mortar = (blocks = {}) => {
    const state = calling(1, { [LEADER]: 'A1701', ...blocks }, LEADER, 'mortar');
    return play(state, aim(state, 'A1712'));
  };

  test('a leader calls within 15 EP', () => {
    const state = calling(1, { [LEADER]: 'A1701' }, LEADER, 'mortar');
    expect(fulda.checkAction(state, aim(state, 'A1716'))).toBeNull();
    expect(fulda.checkAction(state, aim(state, 'A1717')).code).toBe('out-of-reach');
  });

  test('only an observer calls an air strike, and it does not drift', () => {
    const observer = 'nato Carran fire-observer';
    const blocks = { [observer]: 'A1701', 'nato Carran leader': 'A1702' };
    const asked = nextTurn(stage(6, blocks));
    const strikes = offered(asked, 'call-support').filter(({ kind }) => kind === 'air-strike');
    expect(strikes.map(({ block }) => block)).toEqual([idOf(asked, observer)]);
    const target = aim(asked, 'A1712');
    const { events } = fulda.applyAction(
      nextTurn(play(asked, strikes[0], target)),
      target,
      rolls(0),
    );
    expect(events[0]).toMatchObject({ type: 'support-landed', cell: target.cell });
  });

  test('2/1 gives one a turn and two in all, and a cancelled one is kept', () => {
    const first = mortar({ [MILTON]: 'A1702' });
    expect(decision(first)).toBe('pact request-support');
    const again = (state) => play(state, offered(state, 'call-support')[0], aim(state, 'A1712'));
    const second = nextTurn(again(play(nextTurn(first), aim(first, 'A1712'))));
    expect(decision(play(second, aim(first, 'A1712')))).toBe('pact request-support');
    expect(decision(play(second, { type: 'cancel-support' }))).toBe('nato request-support');
  });

  test('a target is shifted by 1 EP at most', () => {
    const state = nextTurn(mortar());
    expect(offered(state, 'aim-support')).toHaveLength(7);
    expect(fulda.checkAction(state, aim(state, 'A1714')).code).toBe('shift-too-far');
  });

  test.each([
    [5, false],
    [6, true],
  ])('on a %i it is on target: %s', (roll, onTarget) => {
    const state = nextTurn(mortar());
    const { events } = fulda.applyAction(state, aim(state, 'A1712'), rolls(roll));
    expect(
      events.find(({ type }) => type === 'support-landed').cell === cellOf(state, 'A1712'),
    ).toBe(onTarget);
  });

  test.each([
    ['A1714', 5, 2],
    ['A1714', 6, 4],
    ['A1715', 0, 4],
  ])('a mortar on A1712, a block on %s, a roll of %i: OSL %i', (place, roll, osl) => {
    const state = nextTurn(mortar({ 'pact Lead leader': place }));
    const landed = fulda.applyAction(state, aim(state, 'A1712'), rolls(9, roll));
    expect(blockOf(landed, 'pact Lead leader').osl).toBe(osl);
  });

  test('a flare lights 5 EP around it, for one turn', () => {
    const guard = 'pact Supply leader';
    const seen = (state) => {
      const places = fulda.visiblePlaces(state, idOf(state, guard));
      return ['A1703', 'A1704', 'A1706', 'A1707'].filter((name) =>
        places.includes(fulda.placeNamed(state, name)),
      );
    };
    const asked = calling(4, { [guard]: 'A1701' }, guard, 'flare', 'pact');
    const target = aim(asked, 'A1712');
    const lit = play(nextTurn(play(asked, target)), target);
    expect([asked, lit, nextTurn(lit)].map(seen)).toEqual([
      ['A1703'],
      ['A1703', 'A1707'],
      ['A1703'],
    ]);
  });

  test('night vision reaches 10 EP', () => {
    const state = stage(4, { 'nato Caelan leader': 'A1701' });
    const places = fulda.visiblePlaces(state, idOf(state, 'nato Caelan leader'));
    expect(
      ['A1711', 'A1712'].map((name) => places.includes(fulda.placeNamed(state, name))),
    ).toEqual([true, false]);
  });
});
