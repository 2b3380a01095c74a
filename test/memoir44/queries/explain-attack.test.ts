import { describe, expect, test } from 'vitest';
import { memoir44 } from '../../../src/index.js';
import { explain, hex, play, unitOn } from '../position.js';
import { command, skirmish, toBattle } from '../skirmish.js';

const DIE = ['infantry', 'infantry', 'armour', 'grenade', 'star', 'flag'];
const throwsOf = (dice) =>
  dice === 0 ? [[]] : throwsOf(dice - 1).flatMap((rest) => DIE.map((face) => [face, ...rest]));

const duel = (attacker, target, setUp = {}) => ({
  ...setUp,
  units: { F5: `allies ${attacker}`, G5: `axis ${target}`, ...setUp.units },
});

describe('the odds', () => {
  test.each([
    ['infantry', [27, 81, 81, 27]],
    ['armour', [64, 96, 48, 8]],
    ['artillery', [125, 75, 16]],
  ])('of three dice against %s are %j in 216', (target, ways) => {
    const { hitOdds } = explain(skirmish(duel('infantry', target)), 'F5', 'G5');
    expect(hitOdds).toEqual(ways.map((count) => count / 216));
  });

  const walled = { f6: 'river', g6: 'river' };

  test.each([
    ['infantry', 'infantry', {}],
    ['armour', 'infantry 2', { terrain: walled }],
    ['artillery', 'infantry', { terrain: { ...walled, G5: 'sandbags' } }],
    ['infantry', 'artillery', { terrain: { G5: 'bunker' } }],
    ['armour', 'resistance', { terrain: { f6: 'river', G7: 'river', H7: 'river' } }],
    [
      'infantry',
      'elite-armour',
      {
        rules: ['firepower', 'retreat', 'armour-classes'],
        units: { h6: 'allies infantry', h4: 'allies infantry' },
      },
    ],
    [
      'armour 1',
      'armour',
      { rules: ['firepower', 'retreat', 'armour-classes'], terrain: { G5: 'town' } },
    ],
  ])('of %s against %s (%j) are those of playing out every throw', (attacker, target, setUp) => {
    const start = toBattle(command(duel(attacker, target, setUp), 'F5'));
    const { dice, odds } = explain(start, 'F5', 'G5');
    const { id, figures } = unitOn(start, 'G5');
    const ways = odds.map(() => 0);
    for (const faces of throwsOf(dice)) {
      const state = memoir44.clone(start);
      const rng = memoir44.namedDice(faces, { int: () => 0 });
      memoir44.step(state, { type: 'attack', unit: unitOn(start, 'F5').id, target: id }, rng);
      while (state.turn === 1 && memoir44.toAct(state) === 'axis')
        memoir44.step(state, memoir44.legalActions(state)[0], rng);
      ways[figures - state.units[id].figures]++;
    }
    expect(odds).toEqual(ways.map((count) => count / 6 ** dice));
  });
});

describe('the modifiers', () => {
  test('name the card and the terrain on both sides', () => {
    const setUp = {
      terrain: { F5: 'wire', G5: 'hill + bunker' },
      hands: { allies: ['armor-assault'] },
    };
    const start = skirmish(duel('armour', 'infantry', setUp));
    expect(
      explain(play(start, 'play-card armor-assault', 'order F5'), 'F5', 'G5').modifiers,
    ).toEqual([
      { kind: 'base', dice: 3, rule: 'official', source: null },
      { kind: 'bonus', dice: 1, rule: 'official', source: 'armor-assault' },
      { kind: 'protection', dice: -2, rule: 'official', source: 'bunker' },
    ]);
    const wired = skirmish(duel('infantry', 'infantry', setUp));
    expect(explain(wired, 'F5', 'G5').modifiers.at(-1)).toMatchObject({
      kind: 'penalty',
      source: 'wire',
    });
  });

  test('name the cover that a rule cancels', () => {
    const state = skirmish(
      duel('infantry', 'infantry', { terrain: { F5: 'mountain', G5: 'mountain' } }),
    );
    expect(explain(state, 'F5', 'G5').modifiers.slice(1)).toEqual([
      { kind: 'protection', dice: -2, rule: 'official', source: 'mountain' },
      { kind: 'protection', dice: 2, rule: 'mountain-ranges', source: 'mountain' },
    ]);
  });

  test.each([[[]], [['firepower']], [['armour-classes']], [['firepower', 'armour-classes']]])(
    'add up to the dice, and none is zero, under %j',
    (rules) => {
      const grounds = ['countryside', 'town', 'hill + wire', 'mountain'];
      const attackers = ['infantry 1', 'armour', 'armour 2', 'armour 1 armourClass=light'];
      const wrong = [];
      for (const attacker of attackers) {
        for (const [F5, G5] of grounds.flatMap((own) => grounds.map((other) => [own, other]))) {
          const state = skirmish(duel(attacker, 'armour', { rules, terrain: { F5, G5 } }));
          const { dice, modifiers } = explain(state, 'F5', 'G5');
          const terms = modifiers.map((modifier) => modifier.dice);
          if (terms.reduce((a, b) => a + b) !== dice || terms.includes(0))
            wrong.push([attacker, F5, G5]);
        }
      }
      expect(wrong).toEqual([]);
    },
  );
});

test.each([
  ['A5', 'G5', 'no-attacker'],
  ['F5', 'A5', 'no-target'],
  ['F5', 'F5', 'not-an-enemy'],
  ['F5', 'M9', 'out-of-range'],
  ['F5', 'D5', 'engaged'],
])('%s at %s is no attack: %s', (from, to, code) => {
  const state = skirmish(duel('infantry', 'infantry', { units: { D5: 'axis infantry' } }));
  expect(explain(state, from, to)).toMatchObject({ dice: 0, refusal: { code }, odds: [1] });
});

test("it ignores whose turn it is, works on a view, and counts the attacker's move", () => {
  const units = { D5: 'allies infantry', C3: 'allies infantry', G5: 'axis armour' };
  const state = command({ units }, 'D5', 'order C3', 'move D5 F5');
  expect(explain(state, 'F5', 'G5').refusal.code).toBe('moved-too-far');
  expect(explain(state, 'G5', 'F5').dice).toBe(3);
  expect(explain(memoir44.playerView(state, 'axis'), 'G5', 'F5')).toEqual(
    explain(state, 'G5', 'F5'),
  );
});

test('under Close Assault the bonus shows for the battle, and not for the overrun', () => {
  const setUp = { units: { H5: 'axis infantry' }, hands: { allies: ['close-assault'] } };
  const state = play(
    skirmish(duel('armour', 'infantry 1', setUp)),
    'play-card close-assault',
    'order F5',
  );
  expect(explain(state, 'F5', 'G5').dice).toBe(4);
  const advanced = play(state, 'attack F5 G5: grenade star star star', 'take-ground');
  expect(explain(advanced, 'G5', 'H5').dice).toBe(3);
});

test.each([-1, 113, 1.5, NaN, 'G5', undefined])('%s is not a hex', (bad) => {
  const state = skirmish(duel('infantry', 'infantry'));
  const good = hex(state, 'F5');
  for (const ask of [
    () => memoir44.explainAttack(state, good, bad),
    () => memoir44.explainAttack(state, bad, good),
    () => memoir44.hasLineOfSight(state, good, bad),
    () => memoir44.reachable(state, bad),
  ]) {
    expect(ask).toThrow(expect.objectContaining({ code: 'invalid-argument' }));
  }
});
