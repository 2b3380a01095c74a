import { describe, expect, test } from 'vitest';
import { DIRECTIONS, distance, neighbour, NOWHERE } from '../../../src/core/hex.js';
import { createRng, memoir44 } from '../../../src/index.js';
import { boardOf, makeHexName, parseHexName } from '../../../src/memoir44/board/board.js';
import { runsTowards } from '../../../src/memoir44/board/course.js';

const { scenarios } = memoir44;
const board = boardOf('standard');
const hexOf = (piece) => parseHexName(board, piece.hex);
const WATER = ['river', 'frozen-river', 'ford'];
const ROAD_ENDS = ['bridge', 'town', 'factory'];

test('there are eight, in the order in which to learn them', () => {
  expect(scenarios).toMatchObject([
    { name: 'The Bridges of Valmerenne' },
    { face: 'beach' },
    { face: 'desert' },
    { front: 'eastern', date: expect.stringMatching(/-(04|05|10|11)-/) },
    { front: 'eastern', date: expect.stringMatching(/-(12|01|02|03)-/), face: 'winter' },
    { front: 'pacific' },
    { specialRules: { sabotage: expect.any(Array) } },
    { specialRules: { airRules: expect.any(Object) } },
  ]);
});

describe.each(scenarios)('$name', (scenario) => {
  const piecesOf = (kinds) => scenario.terrain.filter(({ kind }) => kinds.includes(kind));

  test('its save is the same text after loading', () => {
    const saved = memoir44.save(memoir44.createGame(scenario, {}, createRng(1)));
    expect(memoir44.save(memoir44.load(saved))).toBe(saved);
  });

  test.each(memoir44.sides)('the %s have a small army and a short way to win', (side) => {
    const { length } = scenario.units.filter((unit) => unit.side === side);
    expect(length).toBeGreaterThanOrEqual(7);
    expect(length).toBeLessThanOrEqual(10);
    expect([4, 5]).toContain(scenario.sides[side].medals);
  });

  test('each road leads to more road, a bridge, a built-up hex or the edge', () => {
    const roads = piecesOf(['road']);
    const leadsOn = (from, to) =>
      piecesOf(ROAD_ENDS).map(hexOf).includes(to) ||
      roads.some((road) => hexOf(road) === to && runsTowards(board, road, to, from));
    const deadEnds = roads.flatMap((road) =>
      DIRECTIONS.map((_, direction) => neighbour(board, hexOf(road), direction))
        .filter((to) => to !== NOWHERE && runsTowards(board, road, hexOf(road), to))
        .filter((to) => !leadsOn(hexOf(road), to))
        .map((to) => `${road.hex} to ${makeHexName(board, to)}`),
    );
    expect(deadEnds).toEqual([]);
  });

  test('each river runs from edge to edge, under every bridge', () => {
    const water = piecesOf(WATER).map(hexOf);
    const isLoose = (hex) => {
      const onEdge = board.neighbours[hex].length < DIRECTIONS.length;
      return water.filter((other) => distance(board, hex, other) === 1).length < (onEdge ? 1 : 2);
    };
    expect(water.filter(isLoose).map((hex) => makeHexName(board, hex))).toEqual([]);
    expect(piecesOf(['bridge']).filter((bridge) => !water.includes(hexOf(bridge)))).toEqual([]);
  });
});
