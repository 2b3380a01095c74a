import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyPatches, makePatches, memoir44 } from '../../../src/index.js';
import { hex } from '../../memoir44/position.js';
import { ADVANCE, enter, ford, GAMES, isDeeplyFrozen, overWire, thrown } from './games.js';

const textOf = (view) => JSON.stringify({ ...view, scenario: null });

describe.each(GAMES)('$name', ({ game, played }) => {
  test.each(game.sides)('a remote client of %s keeps up, on little', (side) => {
    const views = played().states.map((state) => game.playerView(state, side));
    let client = overWire(views[0]);
    const { scenario } = client;
    let bytes = 0;
    views.slice(1).forEach((view, i) => {
      const sent = JSON.stringify(makePatches(views[i], view));
      bytes += sent.length;
      client = applyPatches(client, JSON.parse(sent));
      expect(textOf(client)).toBe(textOf(view));
      if (i % 10 > 0) return;
      expect(isDeeplyFrozen(client)).toBe(true);
      expect(game.legalActions(client)).toEqual(game.legalActions(view));
    });
    expect(client.scenario).toBe(scenario);
    expect(bytes / views.length).toBeLessThan(1000);

    const last = views.at(-1);
    const places = (last.units ?? last.blocks).map((piece) => piece.hex ?? piece.place);
    const standing = places.filter((place) => place >= 0);
    const sights = (view) => standing.map((place) => game.hasLineOfSight(view, standing[0], place));
    expect(sights(client)).toEqual(sights(last));
  });

  test('patches lead back as well, and over many actions', () => {
    const [first, last] = [0, -1].map((i) => game.playerView(played().states.at(i), game.sides[0]));
    expect(applyPatches(first, makePatches(first, last))).toEqual(last);
    expect(applyPatches(last, makePatches(last, first))).toEqual(first);
  });
});

const views = enter(memoir44, ford(), ...ADVANCE).states.map((s) => memoir44.playerView(s, 'axis'));
const [start, , ordered, moved] = views;

test('a move patches the fields that change, and shares the rest', () => {
  const patches = makePatches(ordered, moved);
  expect(patches).toContainEqual({
    op: 'replace',
    path: ['units', 0, 'hex'],
    value: hex(start, 'H5'),
  });
  const next = applyPatches(ordered, patches);
  expect(next.units[1]).toBe(ordered.units[1]);
  expect(next.terrain).toBe(ordered.terrain);
});

test('equal views need no patch, though one has been through JSON', () => {
  expect(makePatches(overWire(moved), moved)).toEqual([]);
});

test('any JSON is patched into any other', () => {
  const { json } = fc.letrec((tie) => ({
    json: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom(0, 1, 'a', null, undefined),
      fc.array(
        tie('json').map((item) => item ?? null),
        { maxLength: 6 },
      ),
      fc.dictionary(fc.constantFrom('a', 'b', 'c', 'length'), tie('json'), {
        noNullPrototype: true,
      }),
    ),
  }));
  const holding = (value) => ({ ...start, marks: { value } });
  const property = fc.property(json, json, (a, b) => {
    const patches = overWire(makePatches(holding(a), holding(b)));
    expect(applyPatches(overWire(holding(a)), patches).marks).toEqual(overWire({ value: b }));
  });
  fc.assert(property, { seed: 1944, numRuns: 1000 });
});

test.each([
  ['a state', ford().state, 'for views'],
  ["the other side's view", memoir44.playerView(ford().state, 'allies'), 'one side'],
  [
    'another scenario',
    memoir44.playerView(ford({}, { name: 'Other' }).state, 'axis'),
    'one scenario',
  ],
  ['nothing', undefined, 'for views'],
])('makePatches refuses %s', (_, other, words) => {
  expect(thrown(() => makePatches(start, other)).message).toContain(words);
});

const replace = (path, value = 1) => ({ op: 'replace', path, value });
const add = (path, value = 1) => ({ op: 'add', path, value });
const nested = (depth) => (depth === 0 ? 1 : [nested(depth - 1)]);

test.each([
  ['not a patch', 'turn', ''],
  ['an unknown op', { op: 'move', path: ['turn'] }, '.op'],
  ['a path as text', replace('/turn'), '.path'],
  ['the whole view', replace([]), '.path'],
  ['a list as a key', replace([['__proto__'], 'polluted']), '.path[0]'],
  ['no value', { op: 'replace', path: ['turn'] }, ''],
  ['a value that JSON lacks', replace(['turn'], NaN), ''],
  ['a map', replace(['marks'], new Map()), ''],
  ['a value too deep', replace(['marks'], nested(30)), ''],
  ['the scenario', replace(['scenario', 'name'], 'Other'), '.path'],
  ['the viewer', replace(['viewer'], 'allies'), '.path'],
  ['a field of the view', { op: 'remove', path: ['units'] }, '.path'],
  ['a unit that is not there', replace(['units', 2, 'hex']), '.path[1]'],
  ['a gap in a list', add(['discards', 5]), '.path[1]'],
  ["a list's length", replace(['deck', 'length'], 1e9), '.path[1]'],
  ['a path through a number', add(['turn', 'x']), '.path[1]'],
  ['a prototype', add(['marks', '__proto__', 'polluted']), '.path[1]'],
  ['a new prototype', add(['marks', '__proto__'], { polluted: 1 }), '.path[1]'],
  ['a constructor', add(['marks', 'constructor', 'prototype', 'polluted']), '.path[1]'],
  ['a prototype in a value', replace(['marks'], JSON.parse('{"__proto__":{"polluted":1}}')), ''],
])('applyPatches refuses %s', (_, patch, place) => {
  expect(thrown(() => applyPatches(start, [replace(['turn'], 2), patch]))).toMatchObject({
    code: 'invalid-patch',
    place: `patches[1]${place}`,
  });
  expect([start.turn, start.marks.polluted]).toEqual([1, undefined]);
});

test('applyPatches needs a list', () => {
  expect(thrown(() => applyPatches(start, null)).code).toBe('invalid-patch');
});
