import { describe, expect, test } from 'vitest';
import { memoir44 } from '../../../src/index.js';
import { eventsOf, figuresOn, play, terrainOn } from '../position.js';
import { command, offers, refusalOf, skirmish } from '../skirmish.js';

const FLAGS = ['star star star', 'flag star star', 'flag flag star', 'flag flag flag'];

/** Artillery ignores cover, so it always rolls three dice at G5; and it never takes ground. */
const shelled = (flags, { units, ...setUp } = {}) =>
  command(
    { units: { E5: 'allies artillery', G5: 'axis infantry', ...units }, ...setUp },
    'E5',
    `attack E5 G5: ${FLAGS[flags]}`,
  );

test('the owner chooses, one hex at a time, towards its own edge', () => {
  const state = shelled(2);
  expect(memoir44.toAct(state)).toBe('axis');
  expect(offers(state)).toEqual(['retreat f6', 'retreat g6']);
  expect(offers(play(state, 'retreat g6'))).toEqual(['retreat G7', 'retreat H7']);
  const done = play(state, 'retreat g6', 'retreat G7');
  expect([figuresOn(done, 'G7'), offers(done)]).toEqual([4, []]);
});

test('the bottom player retreats downwards', () => {
  expect(offers(shelled(1, { top: 'allies' }))).toEqual(['retreat f4', 'retreat g4']);
});

test('the direction does not depend on where the fire comes from', () => {
  const units = { G7: 'allies infantry', G5: 'axis infantry' };
  const state = command({ units }, 'G7', 'attack G7 G5: flag star');
  expect(offers(state)).toEqual(['retreat f6', 'retreat g6']);
});

test.each([
  ['infantry', 'forest', true],
  ['infantry', 'wire', true],
  ['infantry', 'bunker', true],
  ['infantry', 'river + bridge', true],
  ['artillery', 'steep-hill', true],
  ['armour', 'hedgerow', true],
  ['armour', 'bunker', false],
  ['artillery', 'hedgehog', false],
  ['infantry', 'river', false],
  ['infantry', 'ocean', false],
  ['infantry', 'shore', false],
  ['infantry', 'mountain', false],
  ['infantry', 'hill + impassable', false],
])('%s retreating through %s: %s', (type, kind, open) => {
  const terrain = { f6: 'river', g6: kind, G7: 'river', H7: 'hedgerow' };
  const state = shelled(2, { units: { G5: `axis ${type} 3` }, terrain });
  expect([figuresOn(state, 'G5'), figuresOn(state, 'H7')]).toEqual(open ? [0, 3] : [1, 0]);
});

test('friends and enemies both bar a retreat', () => {
  const state = shelled(3, { units: { f6: 'axis infantry', g6: 'allies infantry' } });
  expect(figuresOn(state, 'G5')).toBe(1);
});

test('the edge of the board costs a figure for each step not made', () => {
  const units = { e8: 'allies artillery', g8: 'axis infantry' };
  const state = command({ units }, 'e8', 'attack e8 g8: flag flag flag', 'retreat H9');
  expect(figuresOn(state, 'H9')).toBe(2);
});

test('the path with the fewest losses is compulsory, and a single outcome is not asked', () => {
  const state = shelled(2, { terrain: { F7: 'river', G7: 'river' } });
  expect([figuresOn(state, 'H7'), offers(state)]).toEqual([4, []]);
});

test('corner case 9: no retreat from the beach into the sea', () => {
  const units = { G3: 'allies infantry', g4: 'axis infantry' };
  const setUp = { units, face: 'beach', first: 'axis' };
  expect(figuresOn(command(setUp, 'g4', 'attack g4 G3: flag flag star'), 'G3')).toBe(2);
});

test('corner case 1: a blocked retreat gives the winning medal, and the game stops there', () => {
  const units = { F9: 'allies armour', G9: 'axis infantry 1' };
  const state = command({ units, medals: 1 }, 'F9', 'attack F9 G9: flag star star');
  expect(memoir44.outcome(state).winner).toBe('allies');
  expect(memoir44.legalActions(state)).toEqual([]);
});

describe('ignoring a flag', () => {
  const terrain = { G5: 'sandbags' };

  test('is a choice', () => {
    expect(offers(shelled(1, { terrain }))).toEqual(['hold', 'retreat f6', 'retreat g6']);
  });

  test('a defender that ignores the only flag keeps its sandbags, and no ground is offered', () => {
    const units = { F5: 'allies infantry', G5: 'axis infantry' };
    const state = command({ units, terrain }, 'F5', 'attack F5 G5: flag star', 'hold');
    expect([figuresOn(state, 'G5'), terrainOn(state, 'G5')]).toEqual([4, ['sandbags']]);
    expect(eventsOf(state, 'flags-ignored')).toMatchObject([{ flags: 1 }]);
    expect(offers(state)).toEqual([]);
  });

  test('is judged on the hex attacked, and several sources give one flag', () => {
    const state = shelled(2, { terrain: { G5: 'church + sandbags' } });
    expect(offers(state)).toEqual(['retreat f6', 'retreat g6']);
    expect(offers(play(state, 'retreat g6'))).toEqual(['hold', 'retreat G7', 'retreat H7']);
  });

  test('cover reached on the way ignores nothing', () => {
    const state = play(shelled(2, { terrain: { g6: 'church' } }), 'retreat g6');
    expect(offers(state)).toEqual(['retreat G7', 'retreat H7']);
  });

  test.each([
    [1, 4],
    [2, 3],
    [3, 2],
  ])('with no way back, %i flags leave %i figures', (flags, left) => {
    const state = shelled(flags, { terrain: { ...terrain, f6: 'river', g6: 'river' } });
    expect([figuresOn(state, 'G5'), offers(state)]).toEqual([left, []]);
  });

  test('is renewed at each roll', () => {
    const units = { F5: 'allies infantry', H5: 'allies infantry', G5: 'axis infantry' };
    const first = ['order H5', 'attack F5 G5: flag star', 'hold'];
    const state = command({ units, terrain }, 'F5', ...first, 'attack H5 G5: flag star');
    expect(offers(state)).toContain('hold');
  });

  test('corner case 12: Barrage moves a unit out of its sandbags', () => {
    const start = skirmish({
      units: { G5: 'axis infantry' },
      terrain,
      hands: { allies: ['barrage'] },
    });
    const state = play(start, 'play-card barrage', 'target G5: flag star star star');
    expect(offers(state)).toEqual(['retreat f6', 'retreat g6']);
  });
});

describe('Resistance retreats 1 to 3 hexes for each flag', () => {
  const units = { G5: 'axis resistance' };

  test('one flag', () => {
    const state = shelled(1, { units });
    expect(offers(state)).not.toContain('hold');
    expect(offers(play(state, 'retreat g6'))).toContain('hold');
    expect(offers(play(state, 'retreat g6', 'retreat G7'))).toContain('retreat g8');
    expect(offers(play(state, 'retreat g6', 'retreat G7', 'retreat g8'))).toEqual([]);
  });

  test('two flags', () => {
    const state = play(shelled(2, { units }), 'retreat g6');
    expect(offers(state)).not.toContain('hold');
    expect(figuresOn(play(state, 'retreat G7', 'retreat g8', 'retreat G9'), 'G9')).toBe(3);
  });

  test('losses are only for falling short of the flags', () => {
    const state = shelled(2, { units, terrain: { f6: 'river', G7: 'river', H7: 'river' } });
    expect(figuresOn(state, 'g6')).toBe(2);
  });
});

test.each([
  [{ type: 'retreat', to: 'g6' }, undefined],
  [{ type: 'hold' }, 'must-retreat'],
  [{ type: 'retreat', to: 'G7' }, 'not-adjacent'],
  [{ type: 'retreat', to: 500 }, 'not-adjacent'],
  [{ type: 'retreat', to: 'H5' }, 'wrong-direction'],
  [{ type: 'retreat', to: 'g4' }, 'wrong-direction'],
  [{ type: 'take-ground' }, 'not-now'],
])('the refusal of %j', (action, code) => {
  expect(refusalOf(shelled(2), action)?.code).toBe(code);
});

test('a barred hex, and a dead end when there is a way through, are refused', () => {
  const barred = shelled(1, { terrain: { G5: 'sandbags', f6: 'river' } });
  expect(refusalOf(barred, { type: 'retreat', to: 'f6' }).code).toBe('retreat-barred');
  // Under the house rule there are three ways, so that a choice is left beside the dead end.
  const terrain = { G7: 'river', H7: 'river', h6: 'river' };
  const deadEnd = shelled(2, { terrain, rules: ['retreat'] });
  expect(refusalOf(deadEnd, { type: 'retreat', to: 'g6' }).code).toBe('needless-losses');
});
