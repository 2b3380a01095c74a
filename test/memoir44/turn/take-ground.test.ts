import { describe, expect, test } from 'vitest';
import { memoir44 } from '../../../src/index.js';
import { eventsOf, figuresOn, options, play, terrainOn } from '../position.js';
import { command, offers, refusalOf } from '../skirmish.js';

const GROUND = ['decline', 'take-ground'];
const kill = (dice) => ['grenade', 'star', 'star'].slice(0, dice).join(' ');

/** The unit destroys a last figure on G5 from F5, where it has moved from `start`. */
function assault(type, { start = 'F5', dice = 3, units, ...setUp } = {}) {
  const moves = start === 'F5' ? [] : [`move ${start} F5`];
  const all = { [start]: `allies ${type}`, G5: 'axis infantry 1', ...units };
  return command({ units: all, ...setUp }, start, ...moves, `attack F5 G5: ${kill(dice)}`);
}

test.each([
  ['infantry', {}, true],
  ['special-forces', { start: 'D5' }, true],
  ['resistance', {}, true],
  ['armour', { start: 'C5' }, true],
  ['elite-armour', {}, true],
  ['artillery', {}, false],
  ['infantry', { terrain: { G5: 'bunker' }, dice: 2 }, true],
  ['armour', { terrain: { G5: 'bunker' }, dice: 1 }, false],
  ['armour', { terrain: { G5: 'hedgehog' } }, false],
  ['armour', { terrain: { F5: 'bunker' } }, false],
  ['infantry', { terrain: { G5: 'river' } }, false],
  ['infantry', { terrain: { G5: 'hedgerow' }, dice: 2 }, true],
  ['infantry', { terrain: { G5: 'hedgerow' }, dice: 2, start: 'E5' }, false],
  ['infantry', { terrain: { G5: 'forest' }, dice: 2, start: 'E5' }, true],
  ['infantry', { terrain: { F5: 'wire' }, dice: 2 }, true],
  ['infantry', { terrain: { F5: 'wire' }, dice: 2, start: 'E5' }, false],
  ['resistance', { terrain: { F5: 'forest' }, start: 'E5' }, false],
  ['armour', { terrain: { F5: 'beach', G5: 'beach' }, start: 'D5' }, true],
])('%s, %j: ground offered %s', (type, setUp, offered) => {
  expect(offers(assault(type, setUp))).toEqual(offered ? GROUND : []);
});

test('ground is taken after a retreat too, and may be declined', () => {
  const units = { F5: 'allies infantry', G5: 'axis infantry' };
  const state = command({ units }, 'F5', 'attack F5 G5: flag star star', 'retreat g6');
  expect(memoir44.toAct(state)).toBe('allies');
  expect(figuresOn(play(state, 'take-ground'), 'G5')).toBe(4);
  expect(figuresOn(play(state, 'decline'), 'F5')).toBe(4);
});

test('no ground after fire at range', () => {
  const units = { E5: 'allies armour', G5: 'axis infantry 1' };
  expect(offers(command({ units }, 'E5', `attack E5 G5: ${kill(3)}`))).toEqual([]);
});

test('corner case 20: a unit that left a hedgerow takes ground, unless into another', () => {
  const terrain = { E5: 'hedgerow' };
  expect(offers(assault('infantry', { start: 'E5', terrain }))).toEqual(GROUND);
  const into = { start: 'E5', dice: 2, terrain: { ...terrain, G5: 'hedgerow' } };
  expect(offers(assault('infantry', into))).toEqual([]);
});

describe('overrun', () => {
  const advance = (setUp, type = 'armour') => play(assault(type, setUp), 'take-ground');
  const next = { H5: 'axis infantry 1' };

  test.each([
    ['armour', { H5: 'axis infantry', G7: 'axis infantry' }, ['attack G5 H5', 'decline']],
    ['elite-armour', { J5: 'axis infantry' }, ['attack G5 J5', 'decline']],
    ['infantry', next, []],
  ])('%s with %j', (type, units, expected) => {
    expect(offers(advance({ units }, type))).toEqual(expected);
  });

  test('with no enemy in range, play goes on with no empty choice', () => {
    const state = advance({ units: { K5: 'axis infantry' } });
    expect([state.turn, memoir44.toAct(state)]).toEqual([2, 'axis']);
  });

  test('declining the ground gives up the overrun', () => {
    expect(play(assault('armour', { units: next }), 'decline').turn).toBe(2);
  });

  test('a second ground may be taken, but there is no third battle', () => {
    const state = advance({ start: 'C5', units: { ...next, I5: 'axis infantry' } });
    const done = play(state, `attack G5 H5: ${kill(3)}`, 'take-ground');
    expect([figuresOn(done, 'H5'), done.turn]).toEqual([3, 2]);
  });

  test('the first ground counts as a move against entering a hedgerow', () => {
    const state = advance({ units: next, terrain: { H5: 'hedgerow' } });
    expect(offers(play(state, 'attack G5 H5: grenade'))).toEqual([]);
  });

  test.each(['forest', 'town', 'church', 'hedgerow'])('corner case 19: none from a %s', (kind) => {
    expect(offers(advance({ units: next, terrain: { G5: kind }, dice: 1 }))).toEqual([]);
  });

  test('corner case 18: armour that drove into wire battles, but takes no ground', () => {
    const state = assault('armour', { start: 'E5', terrain: { F5: 'wire' } });
    expect([terrainOn(state, 'F5'), figuresOn(state, 'G5'), offers(state)]).toEqual([[], 0, []]);
  });

  test('corner case 18: ground taken into wire clears it and allows the overrun, but no more', () => {
    const state = advance({ units: next, terrain: { G5: 'wire' } });
    expect(terrainOn(state, 'G5')).toEqual([]);
    expect(offers(play(state, `attack G5 H5: ${kill(3)}`))).toEqual([]);
  });

  test('corner case 1: ground that wins the game is followed by no overrun', () => {
    const objectives = [{ kind: 'hold', hexes: ['G5'], side: 'allies' }];
    const state = advance({ units: next, objectives, medals: 2 });
    expect([memoir44.outcome(state).winner, options(state)]).toEqual(['allies', []]);
  });

  test('it comes before any other battle, and is reported as an overrun', () => {
    const units = { F5: 'allies armour', I5: 'allies infantry', G5: 'axis infantry 1', ...next };
    const state = command({ units }, 'F5', 'order I5', `attack F5 G5: ${kill(3)}`, 'take-ground');
    expect(refusalOf(state, { type: 'attack', unit: 'I5', target: 'H5' }).code).toBe(
      'overrun-first',
    );
    expect(refusalOf(state, { type: 'attack', unit: 'G5', target: 'M9' }).code).toBe(
      'out-of-range',
    );
    const done = play(state, 'attack G5 H5: star star star');
    expect(eventsOf(done, 'attacked')).toMatchObject([{ kind: 'overrun' }]);
    expect(options(done, 'attack')).toEqual(['attack I5 H5']);
  });
});
