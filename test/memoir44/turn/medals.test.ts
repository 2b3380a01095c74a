import { describe, expect, test } from 'vitest';
import { createRng, memoir44 } from '../../../src/index.js';
import { army, played, score, words } from '../commands.js';
import { figuresOn, finishTurn, options, play, position, withHands } from '../position.js';
import { m44File } from '../scenario/files.js';

const CORNERS = { A1: 'allies infantry', M9: 'axis infantry' };
const hold = (hexes, terms = {}) => ({ kind: 'hold', hexes: words(hexes), ...terms });
const standing = (allies, axis) => ({
  ...CORNERS,
  ...army('allies infantry', allies),
  ...army('axis infantry', axis),
});

/** Starts the active side's turn with a Direct from HQ. */
function command(state) {
  const next = memoir44.clone(state);
  next.deck.push(...next.discards.splice(0));
  const hands = { allies: ['direct-from-hq'], axis: ['direct-from-hq'] };
  return play(withHands(next, hands), 'play-card direct-from-hq');
}

const moved = (state, from, to) => play(command(state), `order ${from}`, `move ${from} ${to}`);

/** Whole turns, each one move such as `G5-H5`, or `-` for none. Gives the score after each. */
function scoresAfter(start, turns) {
  let state = start;
  return words(turns)
    .map((turn) => {
      const [from, to] = turn.split('-');
      const next = from ? moved(state, from, to) : command(state);
      state = next.turn === state.turn ? finishTurn(next) : next;
      return score(state).join(':');
    })
    .join(' ');
}

describe('corner case 34: objectives at set-up', () => {
  test.each([
    ["its own side's", { side: 'allies' }, 'G5', '', [1, 0]],
    ["the other side's", { side: 'allies' }, '', 'G5', [0, 0]],
    ["either side's", {}, '', 'G5', [0, 1]],
    ["either side's, with both there", {}, 'G5', 'H5', [0, 0]],
    ['worth three', { medals: 3 }, 'G5 H5', '', [3, 0]],
    ['a group, one short', { count: 2 }, 'G5', '', [0, 0]],
    ['a group', { count: 2, medals: 2 }, 'G5 I5', 'H5', [2, 0]],
    ['a majority', { control: 'majority' }, 'G5', 'H5 I5', [0, 1]],
    ['a majority, tied', { control: 'majority' }, 'G5', 'H5', [0, 0]],
    ['a majority of nobody', { control: 'majority' }, '', '', [0, 0]],
    ["the other side's majority", { control: 'majority', side: 'allies' }, '', 'G5', [0, 0]],
    ['sole control', { control: 'sole' }, 'G5', '', [1, 0]],
    ['sole control, contested', { control: 'sole' }, 'G5 H5', 'I5', [0, 0]],
  ])('%s', (_, terms, allies, axis, expected) => {
    const objectives = [hold('G5 H5 I5', terms)];
    expect(score(position({ units: standing(allies, axis), objectives }))).toEqual(expected);
  });
});

describe('objectives in play', () => {
  test.each([
    ['temporary', {}, 'F5-G5 - G5-F5 H5-G5', '1:0 1:0 0:0 0:1'],
    ['one-sided', { side: 'allies' }, 'F5-G5 - G5-F5 H5-G5', '1:0 1:0 0:0 0:0'],
    ['permanent', { kept: 'for-good' }, 'F5-G5 - G5-F5 H5-G5', '1:0 1:0 1:0 1:0'],
    [
      'permanent, entered twice',
      { kept: 'for-good' },
      'F5-G5 - G5-F5 - F5-G5',
      '1:0 1:0 1:0 1:0 1:0',
    ],
    ['last to occupy', { kept: 'until-taken' }, 'F5-G5 - G5-F5 H5-G5', '1:0 1:0 1:0 0:1'],
    [
      'last to occupy, one-sided',
      { kept: 'until-taken', side: 'allies' },
      'F5-G5 - G5-F5 H5-G5 - G5-H5',
      '1:0 1:0 1:0 0:0 0:0 0:0',
    ],
    ['turn start', { turnStart: true }, 'F5-G5 - G5-F5', '0:0 1:0 0:0'],
  ])('%s', (_, terms, turns, scores) => {
    const state = position({ units: standing('F5', 'H5'), objectives: [hold('G5', terms)] });
    expect(scoresAfter(state, turns)).toBe(scores);
  });

  test.each([
    ['either side: the first there keeps it', {}, 'F5-G5 I5-H5 G5-F5', '1:0 1:0 0:1'],
    ['majority', { control: 'majority' }, 'F5-G5 I5-H5 G5-F5', '1:0 0:0 0:1'],
    ['sole control', { control: 'sole' }, 'F5-G5 I5-H5 - H5-I5', '1:0 0:0 0:0 1:0'],
  ])('a group, %s', (_, terms, turns, scores) => {
    const state = position({ units: standing('F5', 'I5'), objectives: [hold('G5 H5', terms)] });
    expect(scoresAfter(state, turns)).toBe(scores);
  });

  test.each([
    ['a temporary medal is lost at once', {}, 0],
    ['a turn-start medal lasts until the next turn starts', { turnStart: true }, 1],
  ])('on leaving, %s', (_, terms, medals) => {
    const state = position({ units: standing('G5', ''), objectives: [hold('G5', terms)] });
    const next = moved(state, 'G5', 'F5');
    expect([next.turn, score(next)]).toEqual([1, [medals, 0]]);
  });

  test('a permanent medal is gained in passing', () => {
    const objectives = [hold('G5', { kept: 'for-good' })];
    const state = position({ units: standing('F5', ''), objectives });
    expect(score(moved(state, 'F5', 'H5'))).toEqual([1, 0]);
  });

  test.each([
    ['its holder dies', 'G5', ['attack F5 G5: grenade grenade star'], [1, 0]],
    ['its holder retreats', 'G5', ['attack F5 G5: flag star star', 'retreat g6'], [0, 0]],
    ['a retreat enters it', 'g6', ['attack F5 G5: flag star star', 'retreat g6'], [0, 1]],
  ])('an Axis objective, when %s', (_, hex, lines, expected) => {
    const units = { ...standing('F5', ''), G5: 'axis infantry 2' };
    const state = played('probe-centre', { units, objectives: [hold(hex, { side: 'axis' })] });
    expect(score(play(state, 'order F5', ...lines))).toEqual(expected);
  });

  test.each([
    [['G5'], 0],
    [['G5', 'H5'], 1],
  ])(
    'a medal that lists its own hex and needs two, with units on %j, gives %i',
    (hexes, medals) => {
      const medal = { name: 'medal1', group: ['G5', 'H5'], medal: { nbr_hex: 2, counts_for: 1 } };
      const hexagons = [
        { row: 4, col: 12, tags: [medal], unit: { name: 'infus' } },
        { row: 4, col: hexes.includes('H5') ? 14 : 20, unit: { name: 'infus' } },
        { row: 0, col: 0, unit: { name: 'infger' } },
      ];
      const { scenario } = memoir44.importM44(m44File({ hexagons }));
      expect(score(memoir44.createGame(scenario, {}, createRng(1)))).toEqual([medals, 0]);
    },
  );
});

describe('empty sections', () => {
  test.each([
    ['allies', ['left'], 'E7', [2, 0]],
    ['allies', ['left'], 'd6', [0, 0]],
    ['allies', ['left', 'centre'], 'A7', [2, 0]],
    ['allies', ['left', 'centre'], '', [2, 0]],
    ['axis', ['left'], '', [0, 0]],
    ['axis', ['right'], '', [0, 2]],
  ])('for the %s in %j, with an Axis unit on "%s"', (side, sections, axis, expected) => {
    const objectives = [{ kind: 'empty-section', side, sections, medals: 2 }];
    expect(score(position({ units: standing('', axis), objectives }))).toEqual(expected);
  });

  test('the medal comes and goes as the enemy moves', () => {
    const objectives = [{ kind: 'empty-section', side: 'allies', sections: ['left'] }];
    const state = position({ units: standing('', 'd6'), objectives });
    expect(scoresAfter(state, '- d6-e6 - e6-d6')).toBe('0:0 1:0 1:0 0:0');
  });
});

describe('sudden death', () => {
  const start = (terms, allies = 'G5 I5') =>
    position({
      units: standing(allies, ''),
      objectives: [{ kind: 'sudden-death', side: 'allies', hexes: ['G5', 'H5', 'J5'], ...terms }],
    });

  test.each([
    ['enough of the hexes win at once', { count: 2 }, 'G5 I5', 'allies'],
    ['one short does not', { count: 2 }, 'I5', undefined],
    ['without a count, two of three do not', {}, 'G5 I5', undefined],
    ['without a count, all three do', {}, 'G5 I5 J5', 'allies'],
    ['the other side gains nothing', { count: 2, side: 'axis' }, 'G5 I5', undefined],
  ])('%s', (_, terms, allies, winner) => {
    expect(moved(start(terms, allies), 'I5', 'H5').outcome?.winner).toBe(winner);
  });

  test("it may wait for the start of that side's turn", () => {
    const state = finishTurn(moved(start({ count: 2, turnStart: true }), 'I5', 'H5'));
    expect(state.outcome).toBeNull();
    expect(finishTurn(command(state)).outcome).toEqual({
      winner: 'allies',
      reason: 'sudden-death',
      medals: { allies: 0, axis: 0 },
    });
  });
});

describe('the end', () => {
  const fight = (units, rest = {}) =>
    play(played('probe-centre', { units: { ...CORNERS, ...units }, ...rest }), 'order G5');
  const won = (winner, allies, axis, reason = 'medals') => ({
    winner,
    reason,
    medals: { allies, axis },
  });

  test.each([
    ['infantry 1', 1],
    ['infantry 1 medals=2', 2],
    ['infantry 1 medals=0', 0],
  ])('eliminating %s scores %i', (unit, medals) => {
    const state = fight({ G5: 'allies armour', H5: `axis ${unit}` });
    expect(score(play(state, 'attack G5 H5: grenade grenade grenade'))).toEqual([medals, 0]);
  });

  test('each side needs its own total', () => {
    const sides = { allies: { cards: 4, medals: 2 }, axis: { cards: 4, medals: 1 } };
    const state = position({
      units: standing('G5', 'I5'),
      sides,
      objectives: [hold('G5'), hold('H5')],
    });
    expect(moved(finishTurn(command(state)), 'I5', 'H5').outcome).toEqual(won('axis', 1, 1));
  });

  test('if both sides reach their totals at once, the side to play wins', () => {
    const objectives = [hold('A1'), hold('M9')];
    const state = position({ units: CORNERS, first: 'axis', medals: 1, objectives });
    expect(state.outcome).toEqual(won('axis', 1, 1));
  });

  test('corner case 1: an Ambush wins in the enemy turn', () => {
    const units = { G5: 'allies infantry 1', H5: 'axis infantry' };
    const state = fight(units, { medals: 1, hands: { axis: ['ambush'] } });
    const next = play(state, 'attack G5 H5', 'ambush: grenade star star');
    expect([next.outcome, options(next), memoir44.toAct(next)]).toEqual([
      won('axis', 0, 1),
      [],
      null,
    ]);
  });

  test('corner case 1: a blocked retreat wins, and no ground is taken', () => {
    const units = { G5: 'allies armour', H5: 'axis infantry 1' };
    const state = fight(units, { medals: 1, terrain: army('river', 'g6 h6') });
    const next = play(state, 'attack G5 H5: flag star star');
    expect([next.outcome, options(next)]).toEqual([won('allies', 1, 0), []]);
  });

  test('corner case 1: taking ground wins, and there is no overrun', () => {
    const units = { G5: 'allies armour', H5: 'axis infantry 1', I5: 'axis infantry' };
    const state = fight(units, { medals: 2, objectives: [hold('H5', { side: 'allies' })] });
    const next = play(state, 'attack G5 H5: grenade star star', 'take-ground');
    expect([next.outcome, options(next)]).toEqual([won('allies', 2, 0), []]);
  });

  test('a move stops on the hex that wins', () => {
    const state = fight({ G5: 'allies armour' }, { medals: 1, objectives: [hold('H5')] });
    const next = play(state, 'move G5 J5');
    expect([next.outcome, figuresOn(next, 'H5')]).toEqual([won('allies', 1, 0), 3]);
  });

  test('corner case 2: a two-medal objective, taken one short of victory, scores one', () => {
    const objectives = [hold('A1'), hold('H5', { medals: 2 })];
    const state = fight({ G5: 'allies infantry' }, { medals: 2, objectives });
    expect(play(state, 'move G5 H5').outcome).toEqual(won('allies', 2, 0));
  });

  test('corner case 33: a side with no units left loses, whatever the score', () => {
    const units = { G5: 'allies infantry', H5: 'axis infantry 1' };
    const state = play(
      played('probe-centre', { units }),
      'order G5',
      'attack G5 H5: grenade star star',
    );
    expect(state.outcome).toEqual(won('allies', 1, 0, 'no-units'));
  });
});
