import { describe, expect, test } from 'vitest';
import * as fulda from '../../../src/fulda/index.js';
import {
  blockOn,
  countersOn,
  eventsOf,
  options,
  oslOn,
  place,
  play,
  position,
} from '../position.js';

const US = 'nato rifle-squad revealed';
const WP = 'pact motor-rifle-squad revealed';
const STREET = { '0503': US, '0508': WP };

const explain = (state, from, to, mode = 'light') =>
  fulda.explainAttack(state, place(state, from), place(state, to), mode);
const words = (terms) => terms.map(({ kind, value }) => `${kind} ${value}`).join(', ');

describe('the terms of a duel', () => {
  // prettier-ignore
  test.each([
    ['plain', {}, 'base 4', 'base 4'],
    ['a leader at 6 EP', { blocks: { ...STREET, '0514': 'pact leader' } }, 'base 4', 'base 4, in-command 1'],
    ['a leader at 7 EP', { blocks: { ...STREET, '0515': 'pact leader' } }, 'base 4', 'base 4'],
    ['weakened', { blocks: { '0503': `${US} osl=2`, '0508': `${WP} osl=1` } }, 'base 4, osl -1', 'base 4, osl -2'],
    ['operational', { blocks: { '0503': `${US} osl=3`, '0508': WP } }, 'base 4', 'base 4'],
    ['trees', { sheet: { ground: { '0503': 'T' } } }, 'base 4, light-cover 1', 'base 4'],
    ['the best cover only', { sheet: { ground: { '0508': 'T' } }, fortified: ['0508'] }, 'base 4', 'base 4, fortified 3'],
    ['barricade and wreck', { counters: { '0503': 'barricade', '0508': 'wreck' } }, 'base 4, light-cover 1', 'base 4, light-cover 1'],
    ['a face-down barricade', { counters: { '0508': 'barricade down' } }, 'base 4', 'base 4'],
    ['an outer wall', { sheet: { walls: [{ along: '0508W' }] } }, 'base 4', 'base 4, light-cover 1'],
    ['a mound', { sheet: { ground: { '0508': 'm' } } }, 'base 4', 'base 4, higher 1'],
    ['hidden blocks', { blocks: { '0503': 'nato rifle-squad', '0508': 'pact motor-rifle-squad' } }, 'base 4, surprise 1, hidden-target -2', 'base 4'],
    ['no answer, so no cover', { blocks: { '0503': US, '0512': WP }, fortified: ['0503'] }, 'base 4', 'base 2'],
    ['Def above the answer', { blocks: { '0503': US, '0506': 'pact t-80 revealed' }, mode: 'heavy' }, 'base 3', 'base 7'],
    ['close to a vehicle', { blocks: { '0503': US, '0505': 'pact bmp-2 revealed' }, mode: 'heavy' }, 'base 3, close-to-vehicle 2', 'base 6'],
    ['a vehicle is not fortified', { blocks: { '0503': US, '0506': 'pact truck revealed' }, fortified: ['0506'] }, 'base 4', 'base 0'],
    ['night', { blocks: { '0503': US, '0505': WP }, night: true }, 'base 4, dark -1', 'base 4'],
    ['a flare', { blocks: STREET, night: true, lit: ['0508'] }, 'base 4', 'base 4'],
    ['an assault', { blocks: { '0503': 'nato engineers revealed', '0504': WP }, fortified: ['0503', '0504'], mode: 'assault' }, 'base 5', 'base 4, fortified 3'],
  ])('%s', (_, { mode, blocks = STREET, ...rest }, attack, defence) => {
    const duel = explain(position({ blocks, ...rest }), '0503', Object.keys(blocks)[1], mode);
    expect([words(duel.attack), words(duel.defence)]).toEqual([attack, defence]);
  });

  test('a roof is higher, and light cover', () => {
    const state = position({ blocks: { '1.1-roof': US, '0603': WP } });
    expect(words(explain(state, '1.1-roof', '0603').attack)).toBe(
      'base 4, higher 1, light-cover 1',
    );
  });

  test.each([
    ['0514', WP, 'light', 'wrong-weapon'],
    ['0508', WP, 'heavy', 'wrong-weapon'],
    ['0508', 'pact t-72 revealed', 'light', 'wrong-weapon'],
    ['0508', WP, 'assault', 'no-way'],
    ['0508', US, 'light', 'no-target'],
    ['1.2', WP, 'light', 'not-seen'],
  ])('no duel against %s %s, %s: %s', (at, block, mode, code) => {
    const state = position({ blocks: { '0503': US, [at]: block } });
    expect(explain(state, '0503', at, mode).refusal?.code).toBe(code);
  });

  test('a view does not explain a hidden block', () => {
    const view = fulda.playerView(
      position({ blocks: { '0503': US, '0508': 'pact dummy' } }),
      'nato',
    );
    expect(explain(view, '0503', '0508').refusal.code).toBe('hidden-block');
  });
});

test.each([
  [0, US, WP, 0.36],
  [2, US, `${WP} osl=1`, 0.55],
  [4, US, 'pact truck revealed', 0.72],
  [6, US, 'pact truck revealed osl=1', 0.85],
])('the odds of a loss at +%i', (_, attacker, defender, chance) => {
  const { odds } = explain(
    position({ blocks: { '0503': attacker, '0508': defender } }),
    '0503',
    '0508',
  );
  expect(1 - odds[0]).toBeCloseTo(chance);
});

test('a hidden squad in command fires from a window: 11 against 6', () => {
  const start = position({ blocks: { '1.2': 'nato rifle-squad', '1.1': 'nato leader', 1009: WP } });
  const state = play(start, 'activate 1.2', 'fire 1009 light', 'decline: 3 2');
  const [duel] = eventsOf(state, 'duel');
  expect(words(duel.attack)).toBe('base 4, in-command 1, indoors 2, surprise 1');
  expect([duel.margin, oslOn(state, '1009'), oslOn(state, '1.2')]).toEqual([5, 2, 4]);
});

describe('losses', () => {
  // The tank's 8 meets a Def of 2, out of the squad's reach.
  test.each([
    [1, [0, 0, 0]],
    [2, [1, 1, 1]],
    [4, [1, 1, 1]],
    [5, [1, 2, 3]],
    [7, [1, 2, 3]],
    [8, [2, 3, 4]],
    [10, [2, 3, 4]],
    [11, [3, 4, 4]],
  ])('a margin of %i', (margin, losses) => {
    const dice = margin > 6 ? `${margin - 6} 0` : `0 ${6 - margin}`;
    const lost = ['elite', 'veteran', 'recruit'].map((quality) => {
      const start = position({
        blocks: { '0503': 'nato m1 revealed', '0510': `${WP} ${quality}` },
      });
      return 4 - oslOn(play(start, 'activate 0503', 'fire 0510 heavy', `decline: ${dice}`), '0510');
    });
    expect(lost).toEqual(losses);
  });

  test.each([
    ['an answer hurts', US, '0508', WP, '0 5', [2, 4]],
    ['no answer, no loss', US, '0512', WP, '0 9', [4, 4]],
    ['a kill restores 1', `${US} osl=3`, '0508', `${WP} osl=1`, '5 5', [4, 0]],
    ['so does a kill in answer', `${US} osl=1`, '0508', `${WP} osl=3`, '5 5', [0, 4]],
    ['a hidden tank is too heavy', US, '0508', 'pact t-72', '9 0', [4, 4]],
  ])('%s', (_, attacker, at, defender, dice, left) => {
    const start = position({ blocks: { '0503': attacker, [at]: defender } });
    const state = play(start, 'activate 0503', `fire ${at} light`, `decline: ${dice}`);
    expect([oslOn(state, '0503'), oslOn(state, at)]).toEqual(left);
  });

  test('a dummy is removed without a duel, and restores nothing', () => {
    const start = position({ blocks: { '0503': `${US} osl=2`, '0508': 'pact dummy' } });
    const state = play(start, 'activate 0503', 'fire 0508 light');
    expect([oslOn(state, '0503'), oslOn(state, '0508')]).toEqual([2, 0]);
  });

  test('fire after a step costs 1, and the move may go on', () => {
    const start = position({ blocks: STREET });
    const state = play(
      start,
      'activate 0503',
      'move 0502',
      'decline',
      'fire 0508 light',
      'decline: 1 0',
    );
    expect(words(eventsOf(state, 'duel')[0].attack)).toBe('base 4, after-moving -1');
    expect(options(state)).toContain('move 0501');
  });

  test('a lost carrier leaves a wreck, and its passenger loses 2', () => {
    const start = position({
      blocks: {
        '0503': 'nato m1',
        '0508': 'pact truck revealed',
        rider: 'pact sniper aboard=0508',
      },
    });
    const state = play(start, 'activate 0503', 'fire 0508 light', 'decline: 9 0', 'bail-out 0408');
    expect([countersOn(state, '0508'), oslOn(state, '0408')]).toEqual([['wreck'], 2]);
  });
});

describe('assault', () => {
  const declared = (rest = {}) =>
    play(
      position({ blocks: { '0101': WP, '0102': US }, ...rest }),
      'activate 0102',
      'assault 0101',
    );

  test.each([
    ['4 4', [3, 3]],
    ['4 5', [3, 3]],
    ['0 5', [2, 4]],
  ])('on %s both stay, and the activation is over', (dice, left) => {
    const state = play(declared(), `decline: ${dice}`);
    expect([oslOn(state, '0102'), oslOn(state, '0101')]).toEqual(left);
    expect(options(state)).toEqual(['end-impulse']);
  });

  test('a beaten defender falls back, and the attacker advances unopposed', () => {
    const state = play(declared(), 'decline: 2 0', 'fall-back 0201', 'advance');
    expect([oslOn(state, '0201'), oslOn(state, '0101'), fulda.toAct(state)]).toEqual([
      3,
      4,
      'nato',
    ]);
  });

  test('with nowhere to go it loses 1 more', () => {
    const state = play(declared({ sheet: { ground: { '0201': '~' } } }), 'decline: 2 0');
    expect(oslOn(state, '0101')).toBe(2);
  });

  test('caught withdrawing, it fights with its Def and does no harm', () => {
    const state = play(declared(), 'withdraw 0301: 6 0 2');
    expect([oslOn(state, '0102'), oslOn(state, '0101')]).toEqual([4, 3]);
  });

  test.each([
    ['clear', {}, true],
    ['trees', { '0505': 'T' }, false],
  ])('after 2 MP, into %s: %j %s', (_, ground, allowed) => {
    const start = position({ blocks: { '0502': US, '0505': `${WP} reacted` }, sheet: { ground } });
    const state = play(start, 'activate 0502', 'move 0503', 'move 0504');
    expect(options(state).includes('assault 0505')).toBe(allowed);
  });

  test('as a whole activation, it is allowed whatever the step costs', () => {
    const start = position({
      blocks: { '0504': US, '0505': WP },
      sheet: { walls: [{ along: '0505W' }] },
      counters: { '0505': 'barricade' },
    });
    expect(options(play(start, 'activate 0504'))).toContain('assault 0505');
  });

  test('a vehicle cannot assault a room', () => {
    const start = position({ blocks: { 1005: 'nato m1', '1.2': WP } });
    expect(options(play(start, 'activate 1005'), 'assault')).toEqual([]);
  });
});

describe('lanes and blasts', () => {
  test.each([
    ['a friend in the lane', US, 'light', '0505', 'nato sniper', ['lane']],
    ['a friend beside the firer', US, 'light', '0504', 'nato sniper', []],
    ['2 EP past the target', US, 'light', '0510', 'pact sniper', ['lane']],
    ['3 EP past it', US, 'light', '0511', 'pact sniper', []],
    ['a sniper has no lane', 'nato sniper', 'light', '0509', 'pact sniper', []],
    ['beside the target', 'nato m1', 'heavy', '0408', 'pact sniper', ['blast']],
    ['the light weapon has no blast', 'nato m1', 'light', '0408', 'pact sniper', []],
    ['in both areas', 'nato m1', 'heavy', '0509', 'pact sniper', ['blast']],
  ])('%s', (_, firer, weapon, at, bystander, effects) => {
    const start = position({ blocks: { '0503': firer, '0508': 'pact dummy', [at]: bystander } });
    const [hit, miss] = effects[0] === 'blast' ? [4, 5] : [2, 3];
    const shoot = (roll) =>
      play(start, 'activate 0503', `fire 0508 ${weapon}: ${effects.length ? roll : ''}`);
    expect(eventsOf(shoot(hit), 'effect-test').map(({ effect }) => effect)).toEqual(effects);
    expect([oslOn(shoot(hit), at), oslOn(shoot(miss), at)]).toEqual([4 - effects.length, 4]);
    expect(blockOn(shoot(miss), at).revealed).toBe(false);
  });

  test.each([
    ['nato', 'pact', 1],
    ['pact', 'nato', 0],
  ])('%s kills population in its lane', (side, enemy, penalty) => {
    const blocks = { '0503': `${side} mg-team`, '0508': `${enemy} dummy` };
    const start = position({ blocks, side, counters: { '0509': 'population down' } });
    const state = play(start, 'activate 0503', 'fire 0508 light');
    expect([state.counters, state.tally.population]).toEqual([[], penalty]);
  });

  test('a shot opens toxic waste, and its cloud tests those beside it', () => {
    const blocks = { '0503': US, '0508': 'pact dummy', '0409': 'pact sniper' };
    const start = position({ blocks, counters: { '0509': 'toxic down' } });
    expect(oslOn(play(start, 'activate 0503', 'fire 0508 light: 4'), '0409')).toBe(3);
  });
});
