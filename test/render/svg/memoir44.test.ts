import { describe, expect, test } from 'vitest';
import { createRng, memoir44 } from '../../../src/index.js';
import { boardOf } from '../../../src/memoir44/board/board.js';
import { TERRAIN_KINDS } from '../../../src/memoir44/board/terrain-kinds.js';
import { UNIT_TYPES } from '../../../src/memoir44/unit-types.js';
import { courseOf, slopeOfBridge } from '../../../src/render/memoir44/svg/courses.js';
import { renderMemoir44 } from '../../../src/render/memoir44/svg/index.js';
import { sabotageSite } from '../../../src/memoir44/expansions/special/saboteurs/art.js';
import { SHIELDS } from '../../../src/memoir44/house-rules/armour-classes/art.js';
import { crewBadge } from '../../../src/memoir44/house-rules/artillery-crews/art.js';
import { UNIT_ART } from '../../../src/render/memoir44/svg/unit-art.js';
import * as art from '../../../src/render/memoir44/svg/objective-art.js';
import { GOLD } from '../../../src/render/svg/shapes.js';
import { hex, position, unitOn } from '../../memoir44/position.js';
import { terrainSymbol } from './legend.js';
import { colourless, having, numbers, origin, texts } from './xml.js';

const ARMIES = { A1: 'allies infantry', M9: 'axis infantry' };
const withArmies = ({ units, ...rest } = {}) =>
  position({ units: { ...ARMIES, ...units }, ...rest });
const piece = (state, name) =>
  having(renderMemoir44(state), 'data-unit', unitOn(state, name).id)[0];
const tile = (state, name, options?) =>
  having(renderMemoir44(state, options), 'data-hex', hex(state, name))[0];

function play(state, action) {
  memoir44.step(state, action, createRng(1));
  return state;
}

describe('the board', () => {
  test.each([
    ['standard', 113],
    ['breakthrough', 213],
    ['overlord', 230],
  ])('%s has its %i hexes, and then its units', (board, size) => {
    const state = withArmies({ board });
    const hexes = Array.from({ length: size }, (_, i) => i);
    expect(numbers(renderMemoir44(state), 'data-hex')).toEqual([
      ...hexes,
      hex(state, 'A1'),
      hex(state, 'M9'),
    ]);
  });

  test('the faces look different', () => {
    const faces = ['country', 'beach', 'winter', 'desert'];
    expect(new Set(faces.map((face) => tile(withArmies({ face }), 'B1').inner)).size).toBe(4);
  });

  test("the viewer's baseline is at the bottom, unless the options say otherwise", () => {
    const state = withArmies();
    const axis = memoir44.playerView(state, 'axis');
    const cornerAt = (seen, name, options?) => origin(tile(seen, name, options));
    const [a1, m9] = [cornerAt(state, 'A1'), cornerAt(state, 'M9')];
    expect([a1[0] < m9[0], a1[1] > m9[1]]).toEqual([true, true]);
    expect([cornerAt(axis, 'A1'), cornerAt(axis, 'M9')]).toEqual([m9, a1]);
    expect(cornerAt(axis, 'A1', { bottom: 'allies' })).toEqual(a1);
  });

  test('a bend turns with the board', () => {
    const bend = (orientation) =>
      withArmies({ terrain: { G5: `road shape=bend orientation=${orientation}` } });
    const ends = ({ inner }) =>
      inner
        .match(/M([^MQ]+)Q0 0 ([^"]+)/)
        .slice(1)
        .sort();
    expect(ends(tile(bend(1), 'G5'))).toEqual(['21 -36', '21 36']);
    expect(ends(tile(bend(1), 'G5', { bottom: 'axis' }))).toEqual(['-21 -36', '-21 36']);
  });

  test('each medal won is a gold star', () => {
    const state = withArmies();
    state.players.axis.medals = 2;
    const stars = having(renderMemoir44(state), 'fill', GOLD).filter(
      ({ attributes }) => !attributes.d.includes('a'),
    );
    expect(stars.map(({ attributes }) => attributes['stroke-width'])).toEqual(['1.2', '1.2']);
  });

  test('hexes are named on request', () => {
    expect(texts(renderMemoir44(withArmies()))).toEqual([]);
    expect(texts(renderMemoir44(withArmies(), { names: true }))).toEqual(
      expect.arrayContaining(['A1', 'a2', 'G5', 'M9']),
    );
  });

  test('hostile names stay text', () => {
    const [name, text] = ['"><script>alert(1)</script>', '</text><a href="x">&amp;\ud800'];
    const svg = renderMemoir44(withArmies({ name, labels: [{ hex: 'G5', text }] }));
    expect(having(svg, 'aria-label', name)).toHaveLength(1);
    expect(texts(svg)).toEqual(['</text><a href="x">&amp;\ufffd']);
  });
});

describe('terrain', () => {
  test('no two kinds look the same, even without colour', () => {
    expect(new Set(TERRAIN_KINDS.map(terrainSymbol).map(colourless)).size).toBe(
      TERRAIN_KINDS.length,
    );
  });

  const SIDES = ['E', 'NE', 'NW', 'W', 'SW', 'SE'];
  const ask = (question, terrain, name) => {
    const state = withArmies({ terrain });
    const at = hex(state, name);
    return question(
      { board: boardOf('standard'), terrain: state.terrain },
      at,
      state.terrain[at].at(-1),
    );
  };
  const all = (names, text) => Object.fromEntries(names.split(' ').map((name) => [name, text]));

  test.each([
    ['a road keeps its shape', { G5: 'road shape=left-fork orientation=2' }, 'G5', 'NE NW SW'],
    ['a river joins its neighbours', all('F5 G5 g6', 'river'), 'G5', 'NE W'],
    ['and a ford', { F5: 'ford', G5: 'river', g4: 'stream' }, 'G5', 'W SE'],
    ['a river runs off the board', all('G9 g8', 'river orientation=3'), 'G9', 'NW SE'],
    ['or into a lake', { F5: 'river', G5: 'river', H5: 'lake' }, 'G5', 'E W'],
    ['or ends', all('F5 G5', 'river'), 'G5', 'W'],
    [
      'the arms of a fork do not join',
      { ...all('F5 G5 H5 I5', 'river'), ...all('g6 H7', 'river orientation=2') },
      'H5',
      'E W',
    ],
    [
      'a rail bridge carries its track',
      { ...all('f6 g4', 'railway orientation=3'), G5: 'river + rail-bridge' },
      'G5',
      'NW SE',
    ],
  ])('%s', (_, terrain, name, sides) => {
    expect(
      ask(courseOf, terrain, name)
        .toSorted()
        .map((side) => SIDES[side])
        .join(' '),
    ).toBe(sides);
  });

  test.each([
    ['across its river', { ...all('F5 H5', 'river'), G5: 'river + bridge orientation=4' }, 90],
    ['along its road', { ...all('f6 g4', 'road orientation=3'), G5: 'river + bridge' }, 60],
    ['as it is laid, on dry land', { G5: 'bridge orientation=4' }, 0],
  ])('a bridge lies %s', (_, terrain, degrees) => {
    expect((ask(slopeOfBridge, terrain, 'G5') + 360) % 180).toBe(degrees);
  });

  test('a minefield shows its strength once it is turned over', () => {
    const state = withArmies({ terrain: { G5: 'minefield owner=axis' } });
    expect(texts(renderMemoir44(state))).toEqual(['?']);
    state.marks = { 'mines-face-up': [{ hex: hex(state, 'G5'), strength: 3 }] };
    expect(texts(renderMemoir44(state))).toEqual(['3']);
  });
});

describe('units', () => {
  test('a unit says what it is and where', () => {
    const state = withArmies({ units: { G5: 'axis armour' } });
    expect(piece(state, 'G5').attributes).toMatchObject({
      'data-hex': String(hex(state, 'G5')),
      'data-side': 'axis',
    });
  });

  test('each type has a picture of its own', () => {
    expect(new Set(UNIT_TYPES.map((type) => UNIT_ART[type])).size).toBe(UNIT_TYPES.length);
  });

  test('side, figures, camouflage and orders all show without colour', () => {
    const units = {
      B5: 'allies infantry',
      C5: 'allies infantry camouflaged=true',
      D5: 'allies infantry',
    };
    const state = play(withArmies({ units, left: { B5: 3 } }), {
      type: 'play-card',
      card: 'direct-from-hq',
    });
    play(state, { type: 'order', unit: unitOn(state, 'D5').id });
    const looks = ['A1', 'M9', 'B5', 'C5', 'D5'].map((name) =>
      colourless(piece(state, name).inner),
    );
    expect(new Set(looks).size).toBe(5);
  });

  test.each([
    ['armour armourClass=light', 'armour-classes', SHIELDS.light],
    ['tiger', 'armour-classes', SHIELDS.heavy],
    ['artillery', 'artillery-crews', crewBadge(2)],
  ])('%s has a badge under %s alone', (unit, rule, badge) => {
    const under = (rules) =>
      piece(withArmies({ units: { G5: `allies ${unit}` }, rules }), 'G5').inner;
    expect(under([rule])).toContain(badge);
    expect(under([])).not.toContain(badge);
  });

  test('aircraft over a unit stand apart from it and from each other', () => {
    const state = withArmies({
      units: { G5: 'axis armour', B1: 'allies aircraft', L9: 'axis aircraft' },
      terrain: { B1: 'airfield', L9: 'airfield' },
    });
    for (const aircraft of [unitOn(state, 'B1'), unitOn(state, 'L9')]) {
      state.occupants[aircraft.hex] = -1;
      Object.assign(aircraft, { hex: hex(state, 'G5'), marks: { airborne: true } });
    }
    const [, tank, first, second] = having(renderMemoir44(state), 'data-hex', hex(state, 'G5')).map(
      origin,
    );
    expect(tank[1] - first[1]).toBeGreaterThan(30);
    expect(second[0] - first[0]).toBeGreaterThan(30);
  });
});

test.each([
  [
    'an objective that nobody holds',
    { objectives: [{ kind: 'hold', hexes: ['G5'] }] },
    art.medal(undefined, null, 1),
  ],
  [
    'its holder',
    { objectives: [{ kind: 'hold', hexes: ['M9'], medals: 2 }] },
    art.medal(undefined, 'axis', 2),
  ],
  [
    'an exit to the north',
    { objectives: [{ kind: 'exit', side: 'allies', hexes: ['G9'] }] },
    art.exit('allies', 270),
  ],
  [
    'sudden death',
    { objectives: [{ kind: 'sudden-death', side: 'axis', hexes: ['G5'] }] },
    art.suddenDeath('axis'),
  ],
  [
    'an empty section',
    { objectives: [{ kind: 'empty-section', side: 'allies', sections: ['left'] }] },
    art.medal('allies', 'allies', 1),
  ],
  [
    'a site to sabotage',
    { specialRules: { sabotage: [{ side: 'allies', hex: 'G5', stars: 3 }] } },
    sabotageSite('allies', 3),
  ],
])('the picture shows %s', (_, scenario, mark) => {
  expect(renderMemoir44(withArmies(scenario))).toContain(mark);
});
