import { describe, expect, test } from 'vitest';
import * as fulda from '../../../src/fulda/index.js';
import {
  blockFrom,
  blockOn,
  countersOn,
  nameOf,
  options,
  oslOn,
  place,
  play,
  position,
} from '../position.js';

const US = 'nato rifle-squad';
const WP = 'pact motor-rifle-squad';

const routes = (state, from) => fulda.reachable(state, blockOn(state, from).id);
const routeTo = (state, from, to) =>
  routes(state, from).find((route) => route.place === place(state, to));
const stepCost = (state, from, to) =>
  options(play(state, `activate ${from}`)).includes(`move ${to}`)
    ? play(state, `activate ${from}`, `move ${to}`).camps.nato.activation.spent
    : null;

describe('costs', () => {
  const ground = (symbol) => ({ sheet: { ground: { '0504': symbol } } });
  const counter = (kind) => ({ counters: { '0504': kind } });
  test.each([
    ['clear', {}, [1, 1, 1]],
    ['trees', ground('T'), [2, 3, 3]],
    ['a mound', ground('m'), [2, 3, 3]],
    ['a sewer', ground('s'), [2, null, null]],
    ['water', ground('~'), [null, null, null]],
    ['an outer wall', { sheet: { walls: [{ along: '0504W' }] } }, [3, null, null]],
    ['a barricade', counter('barricade'), [2, null, 4]],
    ['a wreck', counter('wreck'), [2, null, 4]],
    ['population', counter('population'), [2, null, null]],
  ])('%s, for foot, a carrier and a tank', (_, rest, costs) => {
    const cost = (type) =>
      stepCost(position({ blocks: { '0503': `nato ${type}` }, ...rest }), '0503', '0504');
    expect(['rifle-squad', 'm113', 'm1'].map(cost)).toEqual(costs);
  });

  test.each([
    ['1002', '1.1', {}, 1],
    ['1.1', '1.2', {}, 1],
    ['0903', '1.1', {}, null],
    ['1.1', '1.1-roof', {}, 2],
    ['1103', '1.1-roof', {}, 3],
    ['0903', '1.1-roof', {}, null],
    ['0903', '1.1-roof', { '0902': 'nato m113' }, 3],
    ['0903', '1.1-roof', { '0902': 'nato truck' }, null],
    ['1.1-roof', '0903', { '0902': 'nato m113' }, null],
    ['1210', '-under-A', {}, 2],
    ['-under-A', '-under-1', {}, 1],
  ])('on foot from %s to %s, with %j', (from, to, others, cost) => {
    expect(stepCost(position({ blocks: { [from]: US, ...others } }), from, to)).toBe(cost);
  });

  test('a tank crushes a barricade', () => {
    const start = position({ blocks: { '0503': 'nato m1' }, ...counter('barricade') });
    expect(countersOn(play(start, 'activate 0503', 'move 0504'), '0504')).toEqual([]);
  });
});

describe('allowance', () => {
  test.each([
    [US, '0504', true],
    [US, '0505', false],
    [US, '0507', false],
    [US, '0508', undefined],
    ['nato m1', '0507', true],
    ['nato m1', '0508', false],
    ['nato m1', '0513', false],
    ['nato m1', '0514', undefined],
  ])('%s from 0501 to %s: may act %s', (block, to, mayAct) => {
    expect(routeTo(position({ blocks: { '0501': block } }), '0501', to)?.mayAct).toBe(mayAct);
  });

  test('nobody acts in a chemical alert', () => {
    const state = position({ blocks: { '0501': US }, events: { nato: ['chemical-alert'] } });
    expect(routeTo(state, '0501', '0502').mayAct).toBe(false);
  });

  test('an action other than fire comes before the move or after it', () => {
    const start = play(position({ blocks: { '0501': US } }), 'activate 0501');
    const before = play(start, 'work fortify 0501: 9', 'move 0502', 'move 0503', 'move 0504');
    expect(options(before)).toEqual(['end-activation']);
    expect(options(play(start, 'move 0502', 'work fortify 0502: 9'))).toEqual(['end-activation']);
  });

  test('a block passes through a friend, and cannot act or stay there', () => {
    const start = position({ blocks: { '0501': US, '0502': 'nato sniper' } });
    expect([routeTo(start, '0501', '0502'), routeTo(start, '0501', '0503').cost]).toEqual([
      undefined,
      2,
    ]);
    const state = play(start, 'activate 0501', 'move 0502');
    expect(options(state, 'work')).toEqual([]);
    expect(nameOf(state, blockFrom(play(state, 'end-activation'), '0501').place)).toBe('0501');
  });
});

describe('contact', () => {
  test.each([
    ['0507', false],
    ['0506', true],
  ])('a step to 0503, with an enemy on %s', (at, revealed) => {
    const state = play(
      position({ blocks: { '0502': US, [at]: WP } }),
      'activate 0502',
      'move 0503',
    );
    expect([blockOn(state, '0503').revealed, blockOn(state, at).revealed]).toEqual([
      revealed,
      revealed,
    ]);
  });

  test('a dummy is removed, and sees nothing', () => {
    const start = position({ blocks: { '0502': US, '0506': 'pact dummy' } });
    expect(fulda.visiblePlaces(start, blockOn(start, '0506').id)).toEqual([]);
    expect(routes(start, '0506')).toEqual([]);
    const state = play(start, 'activate 0502', 'move 0503');
    expect([blockOn(state, '0503').revealed, oslOn(state, '0506')]).toEqual([false, 0]);
  });

  test('a vehicle that drives off leaves two others in contact', () => {
    const start = position({
      blocks: { '0503': US, '0504': 'nato m1 revealed', '0505': `${WP} revealed` },
    });
    expect(blockOn(play(start, 'activate 0504', 'move 0404'), '0503').revealed).toBe(true);
  });

  test('a block that steps into an enemy underground stays, and both are revealed', () => {
    const start = position({ blocks: { 1210: US, '-under-A': WP } });
    const state = play(start, 'activate 1210', 'move -under-A');
    expect([blockOn(state, '1210').revealed, blockOn(state, '-under-A').revealed]).toEqual([
      true,
      true,
    ]);
  });

  test('in the raid a dummy comes out of an exit and moves, on the surface only', () => {
    const start = position({
      blocks: { '0101': US },
      night: true,
      nato: { dummies: { count: 1 } },
    });
    const state = play(start, 'activate Dummy 1', 'move 1210');
    expect(options(state)).toContain('move 1211');
    expect(options(state)).not.toContain('move -under-A');
  });

  test.each([
    [US, '0503', '0504'],
    [`${US} night-vision`, '0511', '0512'],
  ])('at night %s sees %s, and not %s', (block, near, far) => {
    const state = position({ blocks: { '0501': block }, night: true });
    const seen = fulda.visiblePlaces(state, blockOn(state, '0501').id);
    expect([near, far].map((name) => seen.includes(place(state, name)))).toEqual([true, false]);
  });
});

describe('counters', () => {
  test.each([
    ['0506', true],
    ['0507', false],
  ])('a step to 0503 turns up one on %s: %s', (at, faceUp) => {
    const start = position({ blocks: { '0502': US }, counters: { [at]: 'ied down' } });
    expect(play(start, 'activate 0502', 'move 0503').counters[0].faceUp).toBe(faceUp);
  });

  test.each([
    [US, 6, 2],
    [US, 7, 4],
    ['nato m113', 6, 2],
    ['nato m1', 6, 3],
  ])('%s sets off an IED, on a %i', (block, roll, osl) => {
    const start = position({ blocks: { '0502': block }, counters: { '0503': 'ied' } });
    const state = play(start, 'activate 0502', `move 0503: ${roll}`);
    expect([oslOn(state, '0503'), state.counters]).toEqual([osl, []]);
  });

  test('a toxic cloud tests once in an activation', () => {
    const start = position({ blocks: { '0502': US }, counters: { '0504': 'toxic burst' } });
    expect(oslOn(play(start, 'activate 0502', 'move 0503: 4', 'move 0504'), '0504')).toBe(3);
  });
});

describe('reactions', () => {
  const stepped = (watcher) =>
    play(position({ blocks: { '0502': US, '0509': watcher } }), 'activate 0502', 'move 0503');

  test('a dummy is asked like a real block, and the mover cannot tell them apart', () => {
    const [real, dummy] = [stepped(WP), stepped('pact dummy')];
    expect([options(real), options(dummy)]).toEqual([
      ['opportunity-fire 0509 light', 'decline'],
      ['decline'],
    ]);
    expect(fulda.playerView(dummy, 'nato').pending).toEqual(fulda.playerView(real, 'nato').pending);
  });

  test('opportunity fire takes no penalty for a hidden mover, and a loss halts it', () => {
    const state = play(stepped(WP), 'opportunity-fire 0509 light: 1 0');
    expect([oslOn(state, '0503'), options(state)]).toEqual([3, ['end-impulse']]);
  });

  test('unhurt, it goes on, and the firer does not react again', () => {
    const state = play(stepped(WP), 'opportunity-fire 0509 light: 0 0', 'move 0504');
    expect(fulda.toAct(state)).toBe('nato');
  });

  const shotAt = (target) =>
    play(position({ blocks: { '0503': US, '0508': target } }), 'activate 0503', 'fire 0508 light');

  test.each([
    ['elite', 7],
    ['veteran', 5],
    ['recruit', 3],
  ])('%s withdraws on up to %i', (quality, roll) => {
    const state = shotAt(`${WP} revealed ${quality}`);
    expect(oslOn(play(state, `withdraw 0409: ${roll}`), '0409')).toBe(4);
    const caught = play(state, `withdraw 0409: ${roll + 1} 0 9`);
    expect([oslOn(caught, '0503'), oslOn(caught, '0508')]).toEqual([4, 4]);
  });

  test.each([
    [WP, '0510', true],
    [WP, '0511', false],
    [WP, '0507', false],
    ['pact truck', '0512', true],
    ['pact truck', '0513', false],
  ])('%s may withdraw to %s: %s', (target, to, allowed) => {
    expect(options(shotAt(target)).includes(`withdraw ${to}`)).toBe(allowed);
  });
});
