import { describe, expect, test } from 'vitest';
import { parseRules } from '../../../src/cli/rule-text.js';
import { createRng, memoir44 } from '../../../src/index.js';
import { words as behindEnemyLines } from '../../../src/memoir44/house-rules/behind-enemy-lines/words.js';
import { words as mortars } from '../../../src/memoir44/house-rules/mortars/words.js';
import { words as mountains } from '../../../src/memoir44/house-rules/mountains/words.js';
import { words as retreat } from '../../../src/memoir44/house-rules/retreat/words.js';
import { diceFor, figuresOn, finishTurn, options, play, sees, withHands } from '../position.js';
import { attacks, command, offers, skirmish } from '../skirmish.js';
import { effectsOf, reloaded, withCard } from './fronts.js';

/** What something gives under our reading of a rule, and under the other. */
const readings = (id, setting) => (ask) => [[id], [{ id, [setting]: true }]].map(ask);

describe('retreat: towardsOwnEdge', () => {
  const inBoth = readings('retreat', 'towardsOwnEdge');
  const flagged = (from) => (rules) => {
    const units = { G5: 'allies infantry', [from]: 'axis infantry' };
    return command({ rules, units, first: 'axis' }, from, `attack ${from} G5: flag star star`);
  };

  test('fire from the front no longer lets a unit slip sideways', () => {
    expect(inBoth((rules) => offers(flagged('g6')(rules)))).toEqual([
      ['retreat F5', 'retreat f4', 'retreat g4'],
      ['retreat f4', 'retreat g4'],
    ]);
  });

  test('fire from the rear leaves it nowhere to go', () => {
    const [ours, other] = inBoth(flagged('g4'));
    expect(offers(ours)).toEqual(['retreat F5', 'retreat f6', 'retreat g6']);
    expect(figuresOn(other, 'G5')).toBe(3);
  });
});

describe('mortars: stuckAfterIdleTurn', () => {
  const inBoth = readings('mortars', 'stuckAfterIdleTurn');
  function start(state) {
    const card = state.active === 'axis' ? 'attack-centre' : 'probe-centre';
    return play(
      withHands(state, { axis: ['attack-centre'], allies: ['probe-centre'] }),
      `play-card ${card}`,
    );
  }
  const idle = (state) => finishTurn(start(state));
  const flagged = (state) => play(start(reloaded(state)), 'order G7', 'attack G7 G5: flag star');

  /** The team has set up, and has then spent a turn without an order. The enemy is to play. */
  function packed(rules) {
    const units = { G5: 'allies mortar-team', G7: 'axis infantry' };
    return idle(idle(finishTurn(command({ rules, units }, 'G5', 'set-up-mortars G5'))));
  }

  test("a flag in the enemy's next turn costs a figure", () => {
    const [ours, other] = inBoth((rules) => flagged(packed(rules)));
    expect([figuresOn(ours, 'G5'), offers(ours)]).toEqual([4, ['retreat f4', 'retreat g4']]);
    expect([figuresOn(other, 'G5'), offers(other)]).toEqual([3, []]);
  });

  test('in its own next turn it may move, and after that retreat', () => {
    for (const state of inBoth((rules) => idle(packed(rules)))) {
      expect(options(play(start(state), 'order G5'))).toContain('move G5 H5');
      expect(offers(flagged(idle(state)))).toEqual(['retreat f4', 'retreat g4']);
    }
  });
});

test('mountains: oneWaySight lets only the summit see over its foot', () => {
  const seen = readings(
    'mountains',
    'oneWaySight',
  )((rules) => {
    const units = { G5: 'allies infantry', I5: 'axis armour' };
    const state = skirmish({ rules, units, terrain: { G5: 'mountain', H5: 'forest' } });
    return [
      sees(state, 'G5', 'I5'),
      diceFor(state, 'G5', 'I5'),
      sees(state, 'I5', 'G5'),
      diceFor(state, 'I5', 'G5'),
    ];
  });
  expect(seen).toEqual([
    [true, 2, true, 1],
    [true, 2, false, 0],
  ]);
});

describe('behind-enemy-lines: liftsBattleBans', () => {
  const id = 'behind-enemy-lines';
  const inBoth = readings(id, 'liftsBattleBans');
  const units = { E5: 'allies infantry', G5: 'axis infantry' };
  const entered = (terrain, rules, card = id) =>
    withCard(card, { rules, units, terrain }, 'order E5', 'move E5 F5');

  test.each(['forest', 'town', 'hedgerow', 'ocean'])('the unit battles on entering %s', (F5) => {
    expect(inBoth((rules) => attacks(entered({ F5 }, rules)))).toEqual([[], ['attack F5 G5']]);
  });

  test('another card gains nothing', () => {
    expect(inBoth((rules) => attacks(entered({ F5: 'forest' }, rules, 'probe-centre')))).toEqual([
      [],
      [],
    ]);
  });

  test('cover still counts, and the battle is reported', () => {
    const state = entered({ F5: 'forest', G5: 'town' }, [{ id, liftsBattleBans: true }]);
    expect(effectsOf(play(state, 'attack F5 G5: star star star'), id)).toEqual([
      'battle-ban-lifted',
    ]);
  });
});

test.each([
  ['retreat', 'towardsOwnEdge', retreat, /own edge/, /propre bord/],
  ['mortars', 'stuckAfterIdleTurn', mortars, /after it packs up/, /sortie de batterie/],
  ['mountains', 'oneWaySight', mountains, /without being seen/, /sans être vue/],
  ['behind-enemy-lines', 'liftsBattleBans', behindEnemyLines, /bans on battle/, /interdictions/],
])(
  'the summaries of %s follow %s, which the command takes',
  (id, setting, words, english, french) => {
    const told = readings(
      id,
      setting,
    )((houseRules) => {
      const state = memoir44.createGame(memoir44.scenarios[0], { houseRules }, createRng(1));
      const [{ summary, settings }] = memoir44.houseRulesOf(state);
      return [english.test(summary), french.test(words.fr.summary(settings))];
    });
    expect(told).toEqual([
      [false, false],
      [true, true],
    ]);
    expect(parseRules([`${id}:${setting}=true`]).settings).toEqual({ [id]: { [setting]: true } });
  },
);

test('an anti-tank team that has moved fires as plain infantry', () => {
  const setUp = { units: { F5: 'allies anti-tank-team', H5: 'axis armour' } };
  const still = command(setUp, 'F5', 'attack F5 H5: star star');
  const moved = command(setUp, 'F5', 'move F5 G5', 'attack G5 H5: star star armour');
  expect([figuresOn(still, 'H5'), figuresOn(moved, 'H5')]).toEqual([1, 2]);
});
