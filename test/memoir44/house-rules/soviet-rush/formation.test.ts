import { describe, expect, test } from 'vitest';
import { memoir44 } from '../../../../src/index.js';
import { army, score, words } from '../../commands.js';
import { airPosition, sortie } from '../../expansions/air/air.js';
import { eventsOf, figuresOn, options, play, terrainOn } from '../../position.js';
import { attacks, refusalOf } from '../../skirmish.js';
import { codeOf, form, front, nextTurn, order, ordering, places, rush, RUSH } from './rush.js';

const moved = (line, spec, move) =>
  rush('attack-centre', line, spec, `move-rush ${line.slice(0, 2)} ${move}`);

test.each([
  ['east 1', 'G5 H5'],
  ['east 2', 'H5 I5'],
  ['north-east 2', 'G7 H7'],
  ['north-west 1', 'e6 f6'],
  ['west 2', 'D5 E5'],
  ['south-west 2', 'E3 F3'],
  ['south-east 1', 'f4 g4'],
])('F5 and G5 go %s to %s', (move, to) => {
  expect(places(moved('F5 G5', {}, move))).toBe(to);
});

test.each([
  ['F3 f4 G5', 'north-east 2', 'G5 g6 H7'],
  ['G5 f4 F3', 'south-west 2', 'F3 e2 E1'],
  ['G3 F5 f4', 'north-west 2', 'F5 E7 e6'],
])('the column %s moves %s front unit first', (column, move, to) => {
  const state = ordering('attack-centre', column);
  const ordered = order(state, `f4 ${column.replace('f4', '')}`);
  expect(places(play(ordered, `move-rush f4 ${move}`))).toBe(to);
});

test.each([
  ['a river', { terrain: { f4: 'river' } }, 'F3 H5'],
  ['a river on the second hex', { terrain: { G5: 'river' } }, 'f4 H5'],
  ['a forest', { terrain: { f4: 'forest' } }, 'f4 H5'],
  ['wire', { terrain: { f4: 'wire' } }, 'f4 H5'],
  ['a hedgerow that it does not start next to', { terrain: { G5: 'hedgerow' } }, 'f4 H5'],
  ['a steep hill, which takes both hexes', { terrain: { f4: 'steep-hill' } }, 'f4 H5'],
  ['an enemy', { units: { G5: 'axis infantry' } }, 'f4 H5'],
  ['a friend', { units: { f4: 'allies armour' } }, 'F3 H5 f4'],
])('a unit stops at %s, and the rest go on', (_, spec, to) => {
  const state = moved('F3 G3', spec, 'north-east 2');
  expect(places(state)).toBe(to);
  expect(options(state, 'move')).toEqual([]);
});

test('a unit that has stopped holds up the one behind it', () => {
  expect(places(moved('F3 G3', { terrain: { H3: 'forest' } }, 'east 2'))).toBe('G3 H3');
});

test('the edge of the board is an obstacle, and a way that no unit can go is not offered', () => {
  const state = rush('attack-centre', 'F1 G1', {});
  expect(options(state)).toEqual([
    ...['east', 'north-east', 'north-west', 'west'].flatMap((way) =>
      [1, 2].map((hexes) => `move-rush F1 ${way} ${hexes}`),
    ),
    'end-moves',
  ]);
  expect(places(moved('F1 f2', {}, 'south-east 2'))).toBe('F1 G1');
});

describe('refusals', () => {
  const ordered = order(ordering('attack-centre', 'F1 G1 G7'), 'F1 G1');
  const state = play(ordered, 'order G7', 'move G7 H7');

  test.each([
    ['F1', 'south-west', 1, 'rush-blocked'],
    ['F1', 'north', 1, 'no-such-rush-move'],
    ['F1', 'east', 3, 'no-such-rush-move'],
    ['F1', 'east', '1', 'no-such-rush-move'],
    ['G1', 'east', 1, 'not-first-in-rush'],
    ['H7', 'east', 1, 'not-in-rush'],
    ['M1', 'east', 1, 'not-ordered'],
  ])('%s %s %j: %s', (unit, direction, hexes, code) => {
    expect(codeOf(state, 'move-rush', unit, { direction, hexes })).toBe(code);
  });

  test('a unit cannot move by itself', () => {
    expect(refusalOf(state, { type: 'move', unit: 'G1', to: 'H1' })).toMatchObject({
      code: 'in-formation',
      rule: RUSH,
    });
  });

  test('the rush ends the move of the unit before it', () => {
    expect(options(state, 'move H7')).not.toEqual([]);
    expect(options(play(state, 'move-rush F1 east 1'), 'move')).toEqual([]);
  });

  test('a rush moves once, even by one hex', () => {
    const once = play(ordered, 'order G7', 'move-rush F1 east 1');
    expect(codeOf(once, 'move-rush', 'G1', { direction: 'east', hexes: 1 })).toBe('cannot-move');
  });

  test('a unit cannot leave by an exit', () => {
    const objectives = [{ kind: 'exit', side: 'allies', hexes: ['F3'] }];
    const atExit = rush('attack-centre', 'F3 G3', { objectives });
    expect(codeOf(atExit, 'exit', 'F3')).toBe('in-formation');
  });
});

test('each step is an event that names the rule', () => {
  const steps = eventsOf(moved('F3 G3', {}, 'east 2'), 'moved');
  expect(steps.map(({ rule }) => rule)).toEqual([RUSH, RUSH, RUSH, RUSH]);
});

test('neither a road nor a faster unit makes it longer', () => {
  const terrain = { F3: 'road', G3: 'road', H3: 'road', I3: 'steep-hill' };
  const spec = { terrain, units: { G3: 'allies cavalry' } };
  expect(places(moved('F3 G3', spec, 'east 2'))).toBe('G3 H3');
});

test.each([
  [1, 'F3 g4'],
  [2, 'G5 H5'],
])('in a move of %i, a unit may pass under an aircraft but not stop there', (hexes, to) => {
  const units = army('allies infantry nation=ru', 'F3 G3');
  const start = airPosition({ first: 'axis', rules: [RUSH], units });
  const flown = play(sortie(start, 'bf-109', ['F1', 'f2', 'F3', 'f4']), 'end-flight');
  const state = order(nextTurn(flown, 'attack-centre'), 'F3 G3');
  const done = play(state, `move-rush F3 north-east ${hexes}`);
  expect(words(to).map((name) => figuresOn(done, name))).toEqual([4, 4]);
});

describe('on the way', () => {
  test('ice is tested at each hex, and a unit that drowns frees its hex', () => {
    const spec = { terrain: { H3: 'frozen-river', I3: 'frozen-river' }, left: { G3: 3 } };
    const state = moved('F3 G3', spec, 'east 2: star star star flag star flag');
    expect([places(state), figuresOn(state, 'H3'), score(state)]).toEqual(['H3 off', 3, [0, 1]]);
  });

  test('mines stop and attack the unit that enters them', () => {
    const state = front('attack-centre', 'F3 G3', { terrain: { f4: 'minefield owner=axis' } });
    state.marks = { ...state.marks, 'mine-pool': [2] };
    const ordered = order(play(state, 'play-card attack-centre'), 'F3 G3');
    const done = play(ordered, 'move-rush F3 north-east 2: infantry grenade');
    expect([places(done), figuresOn(done, 'f4')]).toEqual(['f4 H5', 2]);
  });

  test('a decision interrupts the move, which goes on after it, also from a save', () => {
    const spec = {
      units: { G3: 'allies infantry 3 leader=true' },
      terrain: { H3: 'frozen-river', I3: 'frozen-river' },
    };
    const ordered = order(ordering('attack-centre', 'F3 G3 f4 f2', spec), 'F3 G3 f4 f2');
    const asked = play(ordered, 'move-rush F3 east 2: star star star star flag flag');
    expect([places(asked), options(asked)]).toEqual([
      'F3 off f4 f2',
      ['join F3', 'join f4', 'join f2'],
    ]);
    const done = play(memoir44.load(memoir44.save(asked)), 'join f4: flag flag');
    expect(places(done)).toBe('H3 off h4 h2');
  });

  test('an objective that wins the game stops it there', () => {
    const objectives = [{ kind: 'hold', side: 'allies', hexes: ['H3'] }];
    const state = moved('F3 G3', { objectives, medals: 1 }, 'east 2');
    expect([places(state), state.outcome.winner]).toEqual(['F3 H3', 'allies']);
  });

  test('a unit that has broken down stays, blocks the one behind, and may battle', () => {
    const spec = { face: 'desert', rules: ['desert-breakdowns'], units: { g2: 'axis infantry' } };
    const state = play(
      form(ordering('attack-centre', 'F3 G3 H3', spec), 'F3 G3'),
      'join-rush H3: flag star flag',
    );
    const done = play(state, 'move-rush F3 east 2');
    expect([places(done), attacks(done)]).toEqual(['F3 G3 J3', ['attack G3 g2']]);
  });

  test('a unit in wire battles with a die fewer, or removes it', () => {
    const spec = { terrain: { f4: 'wire' }, units: { G5: 'axis infantry' } };
    const state = moved('F3 G3', spec, 'north-east 2');
    expect(figuresOn(play(state, 'attack f4 G5: infantry'), 'G5')).toBe(3);
    expect(terrainOn(play(state, 'remove-wire f4'), 'f4')).toEqual([]);
  });
});
