import { describe, expect, test } from 'vitest';
import { createRng } from '../../../src/core/rng.js';
import * as fulda from '../../../src/fulda/index.js';
import { planOf } from '../../../src/fulda/tactics/scenario/plan.js';
import { ep } from '../../../src/fulda/tactics/town/measure.js';
import {
  DECLINE,
  decision,
  forceId,
  idsOf,
  nextTurn,
  offered,
  play,
  rolls,
  skipTo,
  stage,
  start,
} from './staging.js';

/** Plays the printed set-up at random, and returns each state before the first turn. */
function setUp(number) {
  const rng = createRng(number);
  const states = [];
  for (let state = start(number); state.pending[0].type === 'start-turn';) {
    states.push(state);
    const actions = fulda.legalActions(state).filter(({ type }) => type !== 'decline');
    state = fulda.applyAction(state, actions[rng.int(actions.length)], rng);
  }
  return states;
}

const ALL = [1, 2, 3, 4, 5, 6].map(setUp);
const during = (number, type) => ALL[number - 1].filter((s) => s.pending.at(-1).type === type);
const gaps = (state, as, bs) =>
  as.flatMap((a) =>
    bs.filter((b) => b !== a).map((b) => ep(planOf(state.scenario).town, a.place, b.place)),
  );

describe('the printed set-up', () => {
  test.each([
    [1, 'place-counters, nato add-barricades, nato deploy, pact deploy, nato shift-counters'],
    [2, 'place-counters, pact request-support, nato deploy, pact deploy, nato shift-counters'],
    [3, 'place-counters, nato shift-counters, nato deploy, pact deploy'],
    [4, 'nato place-blanks, place-counters, pact deploy'],
    [5, 'nato place-blanks, place-counters, nato deploy, pact deploy'],
    [6, 'place-counters, pact deploy, nato deploy'],
  ])('of scenario %i goes: %s', (number, order) => {
    const steps = ALL[number - 1].map((s) => decision(s).replace(/\w+ (place-counters)/, '$1'));
    expect([...new Set(steps)].join(', ')).toBe(order);
  });

  test.each([
    [1, { population: 3, toxic: 2, ied: 2 }, 5, 0],
    [2, { population: 2, toxic: 2, ied: 3, barricade: 4 }, 5, 0],
    [3, { population: 6, toxic: 2 }, 1, 0],
    [4, { wreck: 3, barricade: 5 }, 1, 2],
    [5, { barricade: 6, population: 4, toxic: 2, ied: 2 }, 1, 2],
    [6, { barricade: 5, wreck: 4, population: 3, toxic: 2, ied: 3 }, 1, 2],
  ])('of scenario %i lays %o, %i EP apart and %i from exits', (number, mix, spacing, exitGap) => {
    const kinds = Object.entries(mix).flatMap(([kind, count]) => Array(count).fill(kind));
    const placing = during(number, 'place-counters');
    expect(placing[0].pool).toEqual(kinds.sort());
    expect(placing).toHaveLength(kinds.length);
    const sides = placing.map(fulda.toAct);
    if (number === 3) expect(new Set(sides)).toEqual(new Set(['pact']));
    else expect(sides.filter((side, i) => side === sides[i - 1])).toEqual([]);
    const last = placing.at(-1);
    const places = offered(last, 'place-counter');
    expect(Math.min(...gaps(last, places, last.counters))).toBe(spacing);
    if (exitGap) expect(Math.min(...gaps(last, places, last.exits))).toBe(exitGap);
    expect(last.counters.every(({ faceUp }) => faceUp === (number === 4))).toBe(true);
  });

  test.each([
    [4, 6, 3],
    [5, 9, 3],
    [6, 4, 0],
  ])('of scenario %i has %i lettered exits and %i blanks', (number, lettered, blanks) => {
    const { exits } = ALL[number - 1].at(-1);
    expect([true, false].map((real) => exits.filter((e) => e.real === real).length)).toEqual([
      lettered,
      blanks,
    ]);
  });

  test('of scenario 6 shows both sides the four entrances', () => {
    const view = fulda.playerView(start(6), 'pact');
    const known = view.exits.filter(({ real }) => real);
    expect(known.map(({ place }) => fulda.placeName(view, place).slice(1)).sort()).toEqual([
      '18.2',
      '25.2',
      '47.1',
      '61.1',
    ]);
  });

  test.each([1, 2, 3])('of scenario %i lets NATO shift each counter once, by 3 EP', (number) => {
    const shifting = during(number, 'shift-counters');
    const [first] = shifting;
    const lengths = offered(first, 'shift-counter').map((a) =>
      ep(planOf(first.scenario).town, a.place, a.to),
    );
    expect(Math.max(...lengths)).toBe(3);
    expect(shifting).toHaveLength(first.counters.length);
  });

  test('of scenario 1 lets NATO add two barricades, which the Pact sees face down', () => {
    const [state] = during(1, 'deploy');
    const barricades = (side) =>
      fulda.playerView(state, side).counters.filter(({ kind }) => kind === 'barricade');
    expect([barricades('nato').length, barricades('pact').length]).toEqual([2, 0]);
  });

  test("lands the Pact's opening request of scenario 2 in turn 1", () => {
    let state = play(during(2, 'request-support')[0], {
      type: 'call-support',
      block: -1,
      kind: 'smoke',
    });
    const [aim] = offered(state, 'aim-support');
    state = play(state, aim, DECLINE);
    while (state.pending[0].type === 'start-turn')
      state = fulda.applyAction(state, fulda.legalActions(state).at(-1), rolls(0, 0));
    expect(play(state, aim)).toMatchObject({
      turn: 1,
      camps: { pact: { supportUsed: ['smoke'] } },
    });
  });
});

describe('carry-overs', () => {
  const { lines } = fulda.campaign;

  test.each([
    ['north', 'pact', 2, ['Tyler'], { osl: 3 }],
    ['link', 'nato', 4, ['Anderson'], { quality: 'elite' }],
    ['link', 'pact', 4, ['Anderson'], { osl: 3 }],
    ['south', 'nato', 6, ['Jackson', 'Carran'], { quality: 'elite' }],
    ['south', 'pact', 6, ['Jackson', 'Carran'], { osl: 3 }],
  ])(
    '%s line, won by %s: in scenario %i, %o start with %o',
    (line, winner, number, forces, change) => {
      const plain = start(number);
      const changed = forces.flatMap((force) => idsOf(plain, `nato ${force}`));
      expect(start(number, { carryOvers: lines[line].after[winner] }).blocks).toEqual(
        plain.blocks.map((block) => (changed.includes(block.id) ? { ...block, ...change } : block)),
      );
    },
  );

  test.each([
    [3, 0, false],
    [4, 3, true],
    [4, 4, false],
    [9, 0, true],
  ])('in turn %i, on a %i, Simonov may enter: %s', (turn, roll, enters) => {
    const before = stage(
      2,
      {},
      { side: 'pact', turn: turn - 1, carryOvers: lines.north.after.nato },
    );
    let state = skipTo(nextTurn(before, rolls(4, 0, roll)), 'choose-start');
    state = play(state, { type: fulda.toAct(state) === 'pact' ? 'go-first' : 'go-second' });
    const forces = offered(state, 'begin-impulse').map(({ force }) => force);
    expect(forces.includes(forceId(state, 'pact', 'Simonov'))).toBe(enters);
  });
});
