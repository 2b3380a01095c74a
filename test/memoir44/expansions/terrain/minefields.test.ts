import { describe, expect, test } from 'vitest';
import { createRng, memoir44 } from '../../../../src/index.js';
import { army, score } from '../../commands.js';
import { eventsOf, figuresOn, hex, options, play, terrainOn, unitOn } from '../../position.js';
import { attacks, offers, refusalOf, skirmish, toBattle } from '../../skirmish.js';

const MINES = 'minefield owner=axis';

/** A position with mines on G5, in which the next counters turned over have these strengths. */
function mined(strengths, { card = 'direct-from-hq', terrain, ...setUp }, ...lines) {
  const hands = { allies: [card.split(' ')[0]] };
  const state = skirmish({ ...setUp, hands, terrain: { G5: MINES, ...terrain } });
  const [first, ...later] = strengths;
  state.marks = { ...state.marks, 'mine-pool': [first, ...later.reverse()] };
  return play(state, `play-card ${card}`, ...lines);
}

const enter = (strength, type, faces, setUp = {}) =>
  mined([strength], { units: { F5: type }, ...setUp }, 'order F5', `move F5 G5: ${faces}`);

const revealed = (state) =>
  eventsOf(state, 'rule-applied')
    .filter(({ effect }) => effect === 'mine-revealed')
    .map(({ value }) => value);

test.each([
  ['infantry', 4, 'infantry grenade armour star', 2],
  ['infantry', 2, 'flag flag', 4],
  ['armour', 3, 'infantry armour star', 2],
  ['artillery', 3, 'infantry armour grenade', 1],
  ['sniper', 2, 'infantry star', 1],
  ['tiger', 1, 'armour star', 1],
])('%s in mines of strength %i, on %s, keeps %i and stays', (type, strength, faces, figures) => {
  const state = enter(strength, `allies ${type}`, faces);
  expect(revealed(state)).toEqual([strength]);
  expect(eventsOf(state, 'attacked')).toMatchObject([{ kind: 'mine', attacker: null }]);
  expect(figuresOn(state, 'G5')).toBe(figures);
  expect(offers(state)).toEqual([]);
  expect(terrainOn(state, 'G5')).toEqual(['minefield']);
});

test('terrain gives no protection', () => {
  const terrain = { G5: `forest + ${MINES}` };
  expect(figuresOn(enter(1, 'allies infantry', 'grenade', { terrain }), 'G5')).toBe(3);
});

test('a decoy is removed, but has stopped the unit', () => {
  const state = enter(0, 'allies armour', '');
  expect(terrainOn(state, 'G5')).toEqual([]);
  expect(options(state, 'move')).toEqual([]);
});

test.each([
  [MINES, [1]],
  ['minefield', [1]],
  ['minefield owner=allies', []],
])('Allied infantry entering "%s" reveals %j', (G5, strengths) => {
  const faces = strengths.length > 0 ? 'star' : '';
  expect(revealed(enter(1, 'allies infantry', faces, { terrain: { G5 } }))).toEqual(strengths);
});

test('survivors battle', () => {
  const units = { F5: 'allies infantry', H5: 'axis infantry' };
  expect(attacks(enter(1, '', 'grenade', { units }))).toEqual(['attack G5 H5']);
});

test('the field stays face up, and attacks the next unit with the same strength', () => {
  const units = { F5: 'allies infantry 1', H5: 'allies armour' };
  const lines = ['order F5', 'order H5', 'move F5 G5: grenade star', 'move H5 G5: armour armour'];
  const state = mined([2, 4], { units }, ...lines);
  expect(revealed(state)).toEqual([]);
  expect(figuresOn(state, 'G5')).toBe(1);
  expect(score(state)).toEqual([0, 1]);
});

test('leaving is safe', () => {
  const state = mined([4], { units: { G5: 'allies infantry' } }, 'order G5', 'move G5 I5');
  expect(figuresOn(state, 'I5')).toBe(4);
});

test('a retreat passes through unharmed, and reveals nothing', () => {
  const units = { f4: 'axis infantry', e4: 'allies infantry' };
  const terrain = { G5: 'minefield owner=allies' };
  const lines = ['order e4', 'attack e4 f4: flag flag star', 'retreat G5'];
  const state = mined([4], { units, terrain }, ...lines);
  expect(revealed(state)).toEqual([]);
  expect(figuresOn(play(state, 'retreat g6'), 'g6')).toBe(4);
});

test('each nine counters are the whole pool, in an order that depends on the generator', () => {
  const columns = [...'ABCDEFGHI'];
  const terrain = army(MINES, columns.flatMap((c) => [`${c}5`, `${c}7`]).join(' '));
  const strengths = (seed) => {
    const rng = createRng(seed);
    let marks = {};
    return Object.keys(terrain).map((name) => {
      const from = `${name[0].toLowerCase()}${name[1] - 1}`;
      const start = { ...skirmish({ units: { [from]: 'allies infantry' }, terrain }), marks };
      const state = play(start, 'play-card direct-from-hq', `order ${from}`, 'end-orders');
      const move = { type: 'move', unit: unitOn(state, from).id, to: hex(state, name) };
      const next = memoir44.applyAction(state, move, rng);
      marks = next.marks;
      return revealed(next)[0];
    });
  };
  const drawn = strengths(1);
  expect(drawn.slice(0, 9).sort()).toEqual([0, 0, 0, 1, 1, 2, 2, 3, 4]);
  expect(drawn.slice(9).sort()).toEqual([0, 0, 0, 1, 1, 2, 2, 3, 4]);
  expect(strengths(2)).not.toEqual(drawn);
});

test('a face-down minefield has no strength that a view could leak', () => {
  const setUp = { units: {}, terrain: { G5: MINES } };
  const [a, b] = [1, 2].map((seed) => skirmish({ ...setUp, seed }));
  expect([a.terrain, a.marks]).toEqual([b.terrain, {}]);
});

test('a save keeps what is face up, and refuses a strength that no counter has', () => {
  const state = enter(3, 'allies infantry', 'star star star');
  const text = memoir44.save(state);
  expect(memoir44.load(text).marks).toEqual(state.marks);
  const marks = { 'mines-face-up': [{ hex: hex(state, 'G5'), strength: 50 }] };
  expect(() => memoir44.load(memoir44.save({ ...state, marks }))).toThrow(/mines-face-up/);
});

describe('corner case 16: Behind Enemy Lines', () => {
  const raid = (...lines) =>
    mined(
      [1],
      { card: 'behind-enemy-lines', units: { F5: 'allies infantry' } },
      'order F5',
      ...lines,
    );

  test('passes through, whole or in parts', () => {
    expect(figuresOn(raid('move F5 I5', 'end-moves'), 'I5')).toBe(4);
    expect(figuresOn(raid('move F5 G5', 'move G5 H5', 'end-moves'), 'H5')).toBe(4);
  });

  test.each([
    ['early', ['move F5 G5', 'end-moves: grenade']],
    ['at its limit', ['move F5 E5', 'move E5 G5: grenade']],
    ['after the battle', ['end-moves', 'move F5 G5', 'end-moves: grenade']],
    ['and stays for the second', ['move F5 G5', 'end-moves: grenade', 'end-moves']],
  ])('sets them off by ending a move there %s', (_, lines) => {
    expect(figuresOn(raid(...lines), 'G5')).toBe(3);
  });
});

describe('engineers', () => {
  const units = { F5: 'allies engineers', H5: 'axis infantry' };
  const far = { E5: 'allies engineers', H5: 'axis infantry' };

  test.each([4, 0])('clear a field of strength %i unharmed, instead of battling', (strength) => {
    const state = enter(strength, '', '', { units });
    expect([terrainOn(state, 'G5'), figuresOn(state, 'G5')]).toEqual([[], 4]);
    expect(attacks(state)).toEqual([]);
  });

  test("leave their own side's mines, and battle", () => {
    const state = enter(4, '', '', { units, terrain: { G5: 'minefield owner=allies' } });
    expect(terrainOn(state, 'G5')).toEqual(['minefield']);
    expect(attacks(state)).toEqual(['attack G5 H5']);
  });

  test('set it off after two hexes, or where they cannot battle', () => {
    const tired = mined([1], { units: far }, 'order E5', 'move E5 G5: grenade');
    const wooded = enter(1, '', 'grenade', { units, terrain: { G5: `forest + ${MINES}` } });
    for (const state of [tired, wooded]) {
      expect([terrainOn(state, 'G5').at(-1), figuresOn(state, 'G5')]).toEqual(['minefield', 3]);
    }
  });

  test('corner case 21: under Infantry Assault they go two hexes and clear it', () => {
    const state = mined(
      [4],
      { card: 'infantry-assault centre', units: far },
      'order E5',
      'move E5 G5',
    );
    expect([terrainOn(state, 'G5'), figuresOn(state, 'G5')]).toEqual([[], 4]);
  });

  test('corner case 21: taking ground sets it off', () => {
    const setUp = { units: { F5: 'allies engineers', G5: 'axis infantry 1' } };
    const lines = ['order F5', 'attack F5 G5: grenade star star', 'take-ground: infantry'];
    const state = mined([1], setUp, ...lines);
    expect([terrainOn(state, 'G5'), figuresOn(state, 'G5')]).toEqual([['minefield'], 3]);
  });

  test('that start in it may clear it, and may not attack', () => {
    const standing = { G5: 'allies engineers', F5: 'allies infantry', H5: 'axis infantry' };
    const state = toBattle(mined([2], { units: standing }, 'order G5', 'order F5'));
    expect(options(state).filter((line) => / G5/.test(line))).toEqual(['clear-mines G5']);
    expect(refusalOf(state, { type: 'attack', unit: 'G5', target: 'H5' }).code).toBe(
      'must-clear-mines',
    );
    expect(refusalOf(state, { type: 'clear-mines', unit: 'F5' }).code).toBe('no-mines');
    expect(refusalOf(state, { type: 'clear-mines', unit: 99 }).code).toBe('no-such-unit');
    expect(terrainOn(play(state, 'clear-mines G5'), 'G5')).toEqual([]);
  });
});

test.each([
  ['allies', [0, 0], '', 1],
  ['allies', [1, 0], 'star', 1],
  ['axis', [0, 0], '', 0],
  [undefined, [0, 0], '', 0],
])('with the decoy medal for %s, Allies who uncover %j', (decoyMedal, strengths, faces, medals) => {
  const setUp = {
    units: { F5: 'allies infantry', I5: 'allies engineers' },
    terrain: { H5: MINES, A1: 'minefield owner=allies' },
    specialRules: { decoyMedal },
  };
  const lines = ['order F5', 'order I5', `move F5 G5: ${faces}`, 'move I5 H5'];
  expect(score(mined(strengths, setUp, ...lines))).toEqual([medals, 0]);
});
