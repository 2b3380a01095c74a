import { describe, expect, test } from 'vitest';
import { createRng, memoir44 } from '../../../src/index.js';
import { diceFor, sees } from '../position.js';
import { allHexes, skirmish, words } from '../skirmish.js';

const fill = (names, value) => Object.fromEntries(words(names).map((name) => [name, value]));

function expectSight(setUp, a, b, clear) {
  const state = skirmish({ units: {}, ...setUp });
  expect([sees(state, a, b), sees(state, b, a)]).toEqual([clear, clear]);
}

describe.each([
  ['forests', (names) => ({ terrain: fill(names, 'forest') })],
  ['friends', (names) => ({ units: fill(names, 'allies infantry') })],
  ['enemies', (names) => ({ units: fill(names, 'axis infantry') })],
])('with %s', (_, place) => {
  test.each([
    ['the end hexes never block', 'E5', 'G5', 'E5 G5', true],
    ['adjacent hexes', 'F5', 'G5', 'f6 f4', true],
    ['a crossed hex', 'E5', 'H5', 'G5', false],
    ['a straight row between two walls', 'E5', 'G5', 'e6 f6 e4 f4', true],
    ['an edge, one side', 'G5', 'G7', 'f6', true],
    ['an edge, the other side', 'G5', 'G7', 'g6', true],
    ['an edge, both sides', 'G5', 'G7', 'f6 g6', false],
    ['a slanting edge, one side', 'F5', 'g6', 'G5', true],
    ['a slanting edge, both sides', 'F5', 'g6', 'G5 f6', false],
    ['two edges, the same side', 'G3', 'G7', 'f4 f6', true],
    ['two edges, opposite sides', 'G3', 'G7', 'f4 g6', false],
    // From (0,12) to (9,15) in thirds of a row: the corners (3,13) of b4 and (6,14) of D5.
    ['one corner', 'A5', 'e4', 'b4', true],
    ['the other corner', 'A5', 'e4', 'D5', true],
    ['corners on opposite sides', 'A5', 'e4', 'b4 D5', false],
    ['a half hex alone', 'A5', 'A7', '', true],
    ['a half hex and an obstruction', 'A5', 'A7', 'a6', false],
    ['the same on the right', 'M3', 'M7', 'l4', false],
  ])('%s', (_, a, b, names, clear) => expectSight(place(names), a, b, clear));
});

describe('heights, along the row from E5 to I5', () => {
  const GROUND = { '.': 'countryside', h: 'hill', m: 'mountain', f: 'forest', b: 'hill + bunker' };

  /** A capital is a unit on that ground; `U` one on open ground. */
  function row(profile, extra = '') {
    const cells = [...profile].map((cell, i) => [`${'EFGHI'[i]}5`, cell]);
    const manned = cells.filter(([, cell]) => /[A-Z]/.test(cell)).map(([name]) => name);
    const terrain = cells.map(([name, cell]) => [name, GROUND[cell.toLowerCase()] ?? GROUND['.']]);
    return {
      terrain: { ...Object.fromEntries(terrain), ...fill(extra, 'hill') },
      units: fill(manned.join(' '), 'axis infantry'),
    };
  }

  test.each([
    ['....h', true, true],
    ['...hh', false, false],
    ['..h..', false, false],
    ['hhhhh', true, true],
    ['h...h', true, true],
    ['hh..h', false, true],
    ['h.h.h', false, true],
    ['hhHhh', false, false],
    ['hhbhh', false, false],
    ['h.f.h', false, true],
    ['h.U.h', false, true],
    ['h.f..', false, false],
    ['m.U..', false, false],
    ['mmmmm', true, true],
    ['mmMmm', false, false],
    ['m.m.m', false, true],
    ['mhhhm', false, true],
    ['mhHbm', false, true],
    ['hhmhh', false, false],
    ['mhhhh', false, true],
    ['mmhhh', false, false],
    ['m.f.h', false, true],
  ])('%s: classic %s, revised %s', (profile, classic, revised) => {
    expectSight(row(profile), 'E5', 'I5', classic);
    expectSight({ ...row(profile), specialRules: { revisedSight: true } }, 'E5', 'I5', revised);
  });

  test('a plateau may be joined off the line', () =>
    expectSight(row('h.h.h', 'e6 f6 g6 h6'), 'E5', 'I5', true));
});

test.each([
  ['infantry', 0],
  ['armour', 0],
  ['artillery', 3],
])('%s rolls %i dice over a forest', (type, dice) => {
  const units = { E5: `allies ${type}`, G5: 'axis infantry' };
  expect(diceFor(skirmish({ units, terrain: { F5: 'forest' } }), 'E5', 'G5')).toBe(dice);
});

describe('against an oracle that clips real hexagons', () => {
  const centre = ({ row, col }) => [col / 2, (row * Math.sqrt(3)) / 2];
  const NORMALS = [0, 1, 2, 3, 4, 5].map((i) => [
    Math.cos((i * Math.PI) / 3),
    Math.sin((i * Math.PI) / 3),
  ]);

  function passesThrough([ax, ay], [bx, by], [cx, cy]) {
    let [enter, leave] = [0, 1];
    for (const [nx, ny] of NORMALS) {
      const room = 0.5 - ((ax - cx) * nx + (ay - cy) * ny);
      const speed = (bx - ax) * nx + (by - ay) * ny;
      if (Math.abs(speed) < 1e-12) leave = room < 0 ? -1 : leave;
      else if (speed > 0) leave = Math.min(leave, room / speed);
      else enter = Math.max(enter, room / speed);
    }
    return enter < leave;
  }

  /** There is sight if the segment, nudged to one side or the other, meets no obstruction. */
  function isClear(a, b, obstructions) {
    const length = Math.hypot(b[0] - a[0], b[1] - a[1]);
    return [1e-6, -1e-6].some((nudge) => {
      const shift = ([x, y]) => [
        x + (nudge * (a[1] - b[1])) / length,
        y + (nudge * (b[0] - a[0])) / length,
      ];
      const [from, to] = [shift(a), shift(b)];
      return !obstructions.some((c) => c !== a && c !== b && passesThrough(from, to, c));
    });
  }

  test.each([
    ['standard', 9, 1, 10],
    ['standard', 9, 2, 5],
    ['standard', 9, 3, 20],
    ['breakthrough', 17, 4, 14],
  ])('every pair of hexes on a %s board (%i rows, seed %i)', (board, rows, seed, oneIn) => {
    const rng = createRng(seed);
    const bare = skirmish({ units: {}, board });
    const hexes = allHexes(bare);
    const wooded = hexes.filter(() => rng.int(oneIn) === 0);
    const names = wooded.map((at) => memoir44.hexName(bare, at));
    const state = skirmish({ units: {}, board, terrain: fill(names.join(' '), 'forest') });
    const centres = hexes.map((at) => centre(memoir44.hexCoordinates(state, at)));
    const obstructions = [...wooded, ...state.units.map((unit) => unit.hex)].map(
      (at) => centres[at],
    );
    for (let row = 1; row < rows; row += 2)
      obstructions.push(centre({ row, col: -1 }), centre({ row, col: 25 }));

    const wrong = [];
    for (const a of hexes) {
      for (const b of hexes.slice(0, a)) {
        const clear = isClear(centres[a], centres[b], obstructions);
        const answers = [
          memoir44.hasLineOfSight(state, a, b),
          memoir44.hasLineOfSight(state, b, a),
        ];
        if (answers.includes(!clear)) wrong.push([a, b].map((at) => memoir44.hexName(state, at)));
      }
    }
    expect(wrong).toEqual([]);
  });
});

test.each([false, true])('sight is symmetric over mixed heights (revised: %s)', (revisedSight) => {
  const rng = createRng(5);
  const bare = skirmish({ units: {} });
  const hexes = allHexes(bare);
  const kinds = ['hill', 'hill', 'hill', 'mountain', 'countryside', 'countryside', 'forest'];
  const terrain = Object.fromEntries(
    hexes.map((at) => [memoir44.hexName(bare, at), kinds[rng.int(kinds.length)]]),
  );
  const state = skirmish({ units: {}, terrain, specialRules: { revisedSight } });
  const see = (a, b) => memoir44.hasLineOfSight(state, a, b);
  expect(hexes.filter((a) => hexes.some((b) => see(a, b) !== see(b, a)))).toEqual([]);
});
