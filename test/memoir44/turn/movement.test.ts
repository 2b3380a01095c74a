import { describe, expect, test } from 'vitest';
import { createRng, memoir44 } from '../../../src/index.js';
import { diceFor, eventsOf, figuresOn, options, play, reach } from '../position.js';
import { allHexes, attacks, command, refusalOf, skirmish, words } from '../skirmish.js';

describe.each([
  ['infantry', 4, 1, 2],
  ['special-forces', 4, 2, 2],
  ['resistance', 3, 1, 2],
  ['armour', 3, 3, 3],
  ['elite-armour', 4, 3, 3],
  ['artillery', 2, 0, 1],
])('%s', (type, figures, withBattle, most) => {
  test(`has ${figures} figures, and reaches all within ${most} hexes`, () => {
    const state = skirmish({ units: { G5: `allies ${type}` } });
    expect(figuresOn(state, 'G5')).toBe(figures);
    expect(reach(state, 'G5')).toHaveLength(3 * most * (most + 1));
  });

  test.each([1, 2, 3].slice(0, most))('battles or not after %i hexes', (hexes) => {
    const [to, enemy] = [`${'DEFGH'[hexes]}5`, `${'DEFGH'[hexes + 1]}5`];
    const units = { D5: `allies ${type}`, [enemy]: 'axis infantry' };
    const state = command({ units }, 'D5', `move D5 ${to}`);
    expect(attacks(state)).toEqual(hexes <= withBattle ? [`attack ${to} ${enemy}`] : []);
  });
});

test.each([
  ['a friend bars the way', 'infantry', { G5: 'allies infantry' }, {}, 'E5 g6', 'G5 H5'],
  ['an enemy bars the way, but has no zone', 'armour', { G5: 'axis infantry' }, {}, 'H5', 'G5 I5'],
  [
    'a hedgerow is entered first or never',
    'armour',
    {},
    { G5: 'hedgerow', D5: 'hedgerow' },
    'G5',
    'D5',
  ],
  ['one hex out of a hedgerow', 'armour', {}, { F5: 'hedgerow', E5: 'hedgerow' }, 'G5 E5', 'H5 g6'],
  ['a forest is entered at any step', 'armour', {}, { I5: 'forest' }, 'I5', 'J5'],
  ['two hexes from a beach', 'armour', {}, { F5: 'beach' }, 'H5', 'I5'],
  ['two hexes across a beach', 'armour', {}, { G5: 'beach' }, 'H5 h6', 'I5'],
  ['no beach as the third hex', 'armour', {}, { I5: 'beach' }, 'H5', 'I5'],
  [
    'a bridge opens from any side',
    'infantry',
    {},
    { G5: 'river + bridge orientation=1' },
    'G5 H5',
    'I5',
  ],
])('%s', (_, type, others, terrain, within, beyond) => {
  const hexes = reach(skirmish({ units: { F5: `allies ${type}`, ...others }, terrain }), 'F5');
  expect(hexes).toEqual(expect.arrayContaining(words(within)));
  expect(words(beyond).filter((name) => hexes.includes(name))).toEqual([]);
});

test.each([
  ['G1', 'F1 H1 f2 g2'],
  ['g2', 'G1 H1 f2 h2 G3 H3 F3 I3 f4 g4 h4'],
])('armour landing from %s', (from, expected) => {
  const state = skirmish({ face: 'beach', units: { [from]: 'allies armour' } });
  expect(reach(state, from).sort()).toEqual(words(expected));
});

test.each([1, 2, 3, 4, 5, 6])(
  'corner case 22: a move given hex by hex reaches what a whole move does (seed %i)',
  (seed) => {
    const rng = createRng(seed);
    const kinds = ['beach', 'hedgerow', 'forest', 'steep-hill', 'hill', 'bluff', 'wire', 'river'];
    const bare = skirmish({ units: {} });
    const terrain = Object.fromEntries(
      allHexes(bare)
        .map((at) => [memoir44.hexName(bare, at), kinds[rng.int(20)]])
        .filter(([name, kind]) => kind && name !== 'G5'),
    );
    const start = command({ units: { G5: 'allies armour' }, terrain }, 'G5');
    const found = new Set();
    function explore(state) {
      for (const line of options(state, 'move')) {
        const next = play(state, line);
        if (eventsOf(next, 'moved').length > 1) continue;
        found.add(line.split(' ')[2]);
        explore(next);
      }
    }
    explore(options(start, 'end-orders').length > 0 ? play(start, 'end-orders') : start);
    found.delete('G5');
    expect([...found].sort()).toEqual(reach(start, 'G5').sort());
  },
);

test('the parts of a move add up against the battle allowance', () => {
  const units = { E5: 'allies infantry', H5: 'axis infantry' };
  expect(attacks(command({ units }, 'E5', 'move E5 F5', 'move F5 G5'))).toEqual([]);
});

test('corner case 19: the ban on battle after entering a forest ends with the turn', () => {
  const setUp = { units: { F5: 'allies armour', H5: 'axis infantry' }, terrain: { G5: 'forest' } };
  const entered = command(setUp, 'F5', 'move F5 G5');
  const later = play(entered, 'play-card probe-centre', 'end-orders');
  expect(diceFor(later, 'G5', 'H5')).toBe(3);
  expect(attacks(play(later, 'play-card probe-centre', 'order G5'))).toEqual(['attack G5 H5']);
});

describe('refusals of a move', () => {
  const units = {
    F5: 'allies infantry',
    C5: 'allies armour',
    C3: 'allies artillery',
    E5: 'allies infantry',
    H5: 'axis infantry',
  };
  const setUp = { units, terrain: { f6: 'river', C3: 'bunker', c6: 'hedgehog' } };
  const moving = command(setUp, 'F5', 'order C5', 'order C3', 'end-orders');

  test.each([
    ['F5', 'G5', undefined],
    [99, 'G5', 'no-such-unit'],
    ['H5', 'G5', 'not-your-unit'],
    ['E5', 'e4', 'not-ordered'],
    ['F5', 113, 'no-such-hex'],
    ['F5', 1.5, 'no-such-hex'],
    ['F5', 'E5', 'hex-occupied'],
    ['F5', 'f6', 'impassable'],
    ['C5', 'c6', 'impassable'],
    ['F5', 'I5', 'out-of-reach'],
    ['C3', 'D3', 'cannot-move'],
  ])('%s to %s: %s', (unit, to, code) => {
    expect(refusalOf(moving, { type: 'move', unit, to })?.code).toBe(code);
  });

  test('a unit has finished once another moves', () => {
    const state = play(moving, 'move F5 G5', 'move C5 B5');
    expect(refusalOf(state, { type: 'move', unit: 'G5', to: 'g6' }).code).toBe('already-moved');
  });

  test('no move after the moves, and no attack during them', () => {
    expect(refusalOf(moving, { type: 'attack', unit: 'F5', target: 'H5' }).code).toBe('not-now');
    const battling = play(moving, 'end-moves');
    expect(refusalOf(battling, { type: 'move', unit: 'F5', to: 'G5' }).code).toBe('not-now');
  });
});
