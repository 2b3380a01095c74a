import { describe, expect, test } from 'vitest';
import { memoir44 } from '../../../src/index.js';
import { readField } from '../fields.js';
import { crewSeams } from '../../../src/memoir44/house-rules/artillery-crews/seams.js';
import { orderable, played, score } from '../commands.js';
import { airPosition, sortie } from '../expansions/air/air.js';
import { hitOn, reloaded } from '../expansions/units/trials.js';
import { diceFor, eventsOf, explain, options, play, reach, unitOn } from '../position.js';
import { attacks, command, diceByRange, refusalOf, skirmish } from '../skirmish.js';

const rules = ['artillery-crews'];

/** The guns and the crew on a hex, as `2+2`. */
function battery(state, name) {
  const unit = unitOn(state, name);
  return unit
    ? `${unit.figures}+${crewSeams.of(readField(state)).crewOf(readField(state), unit)}`
    : 'gone';
}

/** Sets the guns and the crew on a hex. */
function reducedTo(state, name, figures) {
  const [guns, crew] = figures.split('+').map(Number);
  Object.assign(unitOn(state, name), { figures: guns, marks: { crew } });
  return state;
}

/** Artillery fires from a hex at Axis artillery on its own edge, where it cannot retreat. */
function fire(from, faces, { start = '2+2', attacker = 'artillery', ...setUp } = {}) {
  const units = { [from]: `allies ${attacker}`, G9: 'axis artillery' };
  const state = reducedTo(skirmish({ units, rules, ...setUp }), 'G9', start);
  return play(state, 'play-card direct-from-hq', `order ${from}`, `attack ${from} G9: ${faces}`);
}

const effects = (state) =>
  eventsOf(state, 'rule-applied').map(({ rule, effect, value }) => [rule, effect, value]);

test.each([
  ['artillery', '2+2'],
  ['big-gun', '2+2'],
  ['mobile-artillery', '2+2'],
  ['rockets', '2+2'],
  ['artillery 1', '1+1'],
  ['heavy-anti-tank-gun', '2+0'],
  ['infantry', '4+0'],
])('%s has guns and crew %s, and no crew with the rule off', (unit, expected) => {
  const units = { G5: `allies ${unit}`, G7: 'axis artillery' };
  expect(battery(skirmish({ units, rules }), 'G5')).toBe(expected);
  expect(battery(skirmish({ units }), 'G5')).toBe(`${expected[0]}+0`);
});

describe('hits', () => {
  test.each([
    ['E9', '2+2', 'infantry armour star', '2+2'],
    ['E9', '2+2', 'grenade infantry star', '1+1'],
    ['E9', '2+2', 'grenade grenade star', 'gone'],
    ['E9', '2+0', 'grenade infantry star', '1+0'],
    ['F9', '2+2', 'armour star star', '2+2'],
    ['F9', '2+2', 'infantry star star', '2+1'],
    ['F9', '2+2', 'infantry infantry star', '2+0'],
    ['F9', '2+2', 'infantry infantry infantry', '1+0'],
    ['F9', '2+2', 'grenade star star', '1+2'],
    ['F9', '2+2', 'grenade infantry infantry', '1+0'],
    ['F9', '2+2', 'grenade grenade star', 'gone'],
    ['F9', '2+0', 'infantry star star', '1+0'],
    ['F9', '1+1', 'infantry infantry star', 'gone'],
  ])('from %s at %s, %s leaves %s', (from, start, faces, left) => {
    const state = fire(from, faces, { start });
    expect(battery(state, 'G9')).toBe(left);
    expect(score(state)).toEqual([left === 'gone' ? 1 : 0, 0]);
  });

  test.each([
    ['infantry', 'artillery', 'infantry grenade', 'grenade'],
    ['armour', 'big-gun', 'infantry grenade', 'grenade'],
    ['sniper', 'mobile-artillery', 'infantry grenade', 'grenade star'],
    ['infantry', 'heavy-anti-tank-gun', 'grenade', 'grenade'],
  ])('adjacent %s hits %s on %s; with the rule off, on %s', (attacker, target, on, off) => {
    expect([hitOn(attacker, target, { rules }), hitOn(attacker, target)]).toEqual([on, off]);
  });

  test('the events name the rule for the face, the crew and the gun', () => {
    const state = fire('F9', 'infantry infantry infantry');
    expect(eventsOf(state, 'attacked')).toMatchObject([
      { hits: 1, faceChanges: [{ face: 'infantry', hits: true, rule: rules[0] }] },
    ]);
    expect(eventsOf(state, 'figures-lost')).toMatchObject([{ figures: 1, rule: rules[0] }]);
    expect(effects(state)).toEqual([[rules[0], 'crew-lost', 2]]);
  });

  test.each([
    ['barrage', 'grenade infantry star armour', '1+1', 'standard'],
    ['barrage', 'star star infantry armour', '2+2', 'breakthrough'],
    ['air-power', 'infantry star', '2+0', 'standard'],
    ['air-power', 'grenade armour', '1+2', 'standard'],
  ])('%s that rolls %s leaves %s, with the %s deck', (card, faces, left, deck) => {
    const units = { G5: 'axis artillery' };
    const start = skirmish({ units, rules, specialRules: { deck }, hands: { allies: [card] } });
    expect(battery(play(start, `play-card ${card}`, `target G5: ${faces}`), 'G5')).toBe(left);
  });

  test.each([
    ['infantry', '2+1'],
    ['star', '2+1'],
    ['grenade', '1+2'],
    ['armour', '2+2'],
  ])("an aircraft's %s leaves %s", (face, left) => {
    const start = airPosition({ units: { B5: 'axis artillery' }, rules });
    const state = play(sortie(start, 'p-40', ['A5', 'B5', 'C5']), `strafe B5 B5: ${face}`);
    expect(battery(state, 'B5')).toBe(left);
  });

  test('mines count as fire from a distance', () => {
    const terrain = { G5: 'minefield owner=axis' };
    const state = skirmish({ units: { F5: 'allies artillery' }, terrain, rules });
    state.marks = { ...state.marks, 'mine-pool': [3] };
    const lines = ['play-card direct-from-hq', 'order F5', 'move F5 G5: infantry grenade star'];
    expect(battery(play(state, ...lines), 'G5')).toBe('1+1');
  });

  test('a big gun marks a target that lost only crew, and not one that lost nothing', () => {
    const dice = (faces) => diceFor(fire('F9', faces, { attacker: 'big-gun' }), 'F9', 'G9');
    expect([dice('infantry star star'), dice('star star star')]).toEqual([4, 3]);
  });
});

describe("the owner's choice of losses", () => {
  const CHOICE = ['lose-gun G9', 'lose-crew G9'];

  test.each([
    ['flag star star', ['crew'], '2+1'],
    ['flag star star', ['gun'], '1+2'],
    ['flag flag star', ['gun', 'crew'], '1+1'],
    ['flag flag star', ['crew', 'crew'], '2+0'],
    ['flag flag star', ['gun', 'gun'], 'gone'],
    ['flag flag flag', ['crew', 'crew'], '1+0'],
    ['flag grenade star', ['crew'], '1+0'],
  ])('%s with no retreat, paid with %j, leaves %s', (faces, choices, left) => {
    let state = fire('E9', faces);
    for (const figure of choices) {
      expect([memoir44.toAct(state), options(state)]).toEqual(['axis', CHOICE]);
      state = play(reloaded(state), `lose-${figure} G9`);
    }
    expect([battery(state, 'G9'), options(state, 'lose')]).toEqual([left, []]);
  });

  test.each([
    ['2+0', 'flag star star', '1+0'],
    ['1+1', 'flag flag star', 'gone'],
  ])('%s has no choice at %s, and is left %s', (start, faces, left) => {
    const state = fire('E9', faces, { start });
    expect([battery(state, 'G9'), options(state, 'lose')]).toEqual([left, []]);
  });

  test('only the unit that must pay can', () => {
    const state = fire('E9', 'flag star star');
    expect(refusalOf(state, { type: 'lose-crew', unit: 'E9' })).toMatchObject({
      code: 'wrong-unit',
    });
  });

  test('on the ice the choice comes before the next step', () => {
    const terrain = { G5: 'frozen-river', f6: 'river', f4: 'river' };
    const setUp = { units: { F5: 'allies artillery' }, terrain, rules };
    const asked = command(setUp, 'F5', 'move F5 H5: star flag');
    expect(options(asked)).toEqual(['lose-gun G5', 'lose-crew G5']);
    expect(battery(play(asked, 'lose-crew G5'), 'H5')).toBe('2+1');
    expect(eventsOf(play(asked, 'lose-gun G5'), 'figures-lost')).toMatchObject([{ cause: 'ice' }]);
  });
});

describe('the odds count guns', () => {
  // Out of 216 throws of 3 dice. A flag is blocked, and the crew pays for it while it can.
  test.each([
    ['E9', '2+2', [125, 75, 16], [124, 73, 19]],
    ['F9', '2+2', [117, 83, 16], [98, 102, 16]],
    ['F9', '2+0', [27, 81, 108], [8, 48, 160]],
    ['F9', '1+1', [81, 135], [44, 172]],
  ])('from %s at %s: %j by hits, %j with flags', (from, start, byHits, withFlags) => {
    const units = { [from]: 'allies artillery', G9: 'axis artillery' };
    const state = reducedTo(skirmish({ units, rules }), 'G9', start);
    const { hitOdds, odds } = explain(state, from, 'G9');
    const throws = (chances) => chances.map((chance) => Math.round(chance * 216));
    expect([throws(hitOdds), throws(odds)]).toEqual([byHits, withFlags]);
  });
});

describe('moving and firing', () => {
  test.each([
    ['artillery', 2, 1, '3 3 2 2 1 1'],
    ['big-gun', 1, 1, '3 3 2 2 1 1 1 1'],
    ['mobile-artillery', 2, 2, '3 3 2 2 1 1'],
  ])('%s moves %i, officially %i, and fires %s', (type, on, off, dice) => {
    const move = (ids) =>
      reach(skirmish({ units: { A5: `allies ${type}` }, rules: ids }), 'A5').filter((at) =>
        at.endsWith('5'),
      ).length;
    expect([move(rules), move([]), diceByRange(type, 'infantry', { rules })]).toEqual([
      on,
      off,
      dice,
    ]);
  });

  test.each([
    ['artillery', 'E5', false],
    ['big-gun', 'E5', false],
    ['mobile-artillery', 'E5', true],
    ['mobile-artillery', 'F5', false],
  ])('%s that moves from D5 to %s may fire: %s', (type, to, fires) => {
    const units = { D5: `allies ${type}`, H5: 'axis infantry' };
    expect(attacks(command({ units, rules }, 'D5', `move D5 ${to}`))).toHaveLength(Number(fires));
  });

  test('terrain stops field artillery', () => {
    const state = skirmish({ units: { A5: 'allies artillery' }, terrain: { B5: 'forest' }, rules });
    expect(reach(state, 'A5').filter((at) => at.endsWith('5'))).toEqual(['B5']);
  });

  test.each([
    ['B5', []],
    ['C5', [[rules[0], 'longer-move', undefined]]],
  ])('a move to %s reports %j', (to, expected) => {
    const state = command({ units: { A5: 'allies artillery' }, rules }, 'A5', `move A5 ${to}`);
    expect(effects(state)).toEqual(expected);
  });

  test.each([
    ['2+0', rules, 3],
    ['2+0', [...rules, 'firepower'], 3],
    ['1+2', rules, 3],
    ['1+2', [...rules, 'firepower'], 2],
  ])('%s under %j rolls %i: only guns count', (figures, ids, dice) => {
    const units = { E5: 'allies artillery', G5: 'axis infantry' };
    const state = reducedTo(skirmish({ units, rules: ids }), 'E5', figures);
    expect(diceFor(state, 'E5', 'G5')).toBe(dice);
  });
});

describe('Medics & Mechanics', () => {
  const hands = { allies: ['medics-and-mechanics', 'probe-left', 'probe-right'] };
  const spec = { units: { G5: 'allies artillery', M9: 'axis infantry' }, rules, hands };

  test.each([
    ['1+0', 'star infantry grenade', '2+0'],
    ['1+0', 'star star flag', '2+1'],
    ['2+1', 'star star star', '2+2'],
  ])('%s that rolls %s has %s: guns come back first', (start, faces, after) => {
    const state = reducedTo(skirmish(spec), 'G5', start);
    const healed = play(state, 'play-card medics-and-mechanics', `order G5: ${faces}`);
    expect(battery(healed, 'G5')).toBe(after);
  });

  test('a whole battery cannot be treated', () => {
    expect(orderable(played('medics-and-mechanics', spec))).toBe('');
  });
});
