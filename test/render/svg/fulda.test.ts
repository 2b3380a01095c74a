import { describe, expect, test } from 'vitest';
import { planOf } from '../../../src/fulda/tactics/scenario/plan.js';
import { createRng, fulda } from '../../../src/index.js';
import { townPlanOf } from '../../../src/render/fulda/svg/town-plan.js';
import { renderFulda } from '../../../src/render/fulda/svg/index.js';
import { place, position } from '../../fulda/position.js';
import { colourless, having, numbers, origin, texts } from './xml.js';

const BLOCKS = { '0303': 'nato rifle-squad', '0318': 'pact t-72' };
const withBlocks = ({ blocks, ...rest } = {}) =>
  position({ blocks: { ...BLOCKS, ...blocks }, ...rest });
const seenBy = (state, side) => renderFulda(fulda.playerView(state, side));
const piecesOn = (svg, at) =>
  having(svg, 'data-place', at).filter(({ attributes }) => 'data-side' in attributes);
const ascending = (list) => [...new Set(list)].sort((a, b) => a - b);

describe.each(fulda.scenarios)('$name', (scenario) => {
  const rng = createRng(5);
  const state = fulda.clone(fulda.createGame(scenario, { setUp: 'ready-made' }, rng));
  const town = fulda.townOf(state);

  test('every place and every cell that is played can be clicked', () => {
    const svg = renderFulda(state);
    const hasTunnels = ![1, 3].includes(scenario.number);
    const played = town.locations.filter(({ kind }) => hasTunnels || kind !== 'underground');
    expect(ascending(numbers(svg, 'data-place'))).toEqual(played.map(({ place }) => place));
    expect(ascending(numbers(svg, 'data-cell'))).toEqual(
      ascending(town.locations.flatMap(({ cells }) => cells)),
    );
  });

  test('a highlight underground always has its panel', () => {
    const { place } = town.locations.find(({ kind }) => kind === 'underground');
    const svg = renderFulda(state, { highlights: [{ at: place, kind: 'choice' }] });
    expect(numbers(svg, 'data-place')).toContain(place);
  });

  test('no two places are drawn on one spot', () => {
    const spots = townPlanOf(planOf(state.scenario).town).sites.map(({ x, y }) => `${x} ${y}`);
    expect(new Set(spots).size).toBe(town.locations.length);
  });

  test('a view looks the same whatever the secrets are', () => {
    for (let played = 0; played < 200 && !fulda.outcome(state); played++) {
      const actions = fulda.legalActions(state);
      fulda.step(state, actions[rng.int(actions.length)], rng);
    }
    for (const side of fulda.sides) {
      const other = fulda.sampleState(fulda.playerView(state, side), rng);
      expect(seenBy(other, side)).toBe(seenBy(state, side));
    }
  });
});

describe('blocks', () => {
  test("the enemy's hidden blocks are all alike, and have no id", () => {
    const state = withBlocks({ blocks: { '0518': 'pact dummy' } });
    const [tank, dummy] = ['0318', '0518'].map(
      (name) => piecesOn(seenBy(state, 'nato'), place(state, name))[0],
    );
    expect(Object.keys(tank.attributes)).toEqual([
      'data-place',
      'data-cell',
      'data-side',
      'transform',
    ]);
    expect(tank.inner).toBe(dummy.inner);
  });

  test('a revealed enemy has its id and its OSL', () => {
    const state = withBlocks({ blocks: { '0518': 'pact bmp-1 revealed osl=3' } });
    const { id } = state.blocks.find((block) => block.place === place(state, '0518'));
    expect(having(seenBy(state, 'nato'), 'data-block', id)[0].inner).toContain('>3</text>');
  });

  test('side, type, OSL and state all show without colour', () => {
    const kinds = [
      'nato sniper',
      'pact sniper',
      'nato mg-team',
      'nato sniper osl=2',
      'nato sniper revealed',
      'nato sniper completed',
    ];
    const state = withBlocks({
      blocks: Object.fromEntries(kinds.map((kind, i) => [`050${i + 1}`, kind])),
    });
    const svg = renderFulda(state);
    const faces = kinds.map((_, i) =>
      piecesOn(svg, place(state, `050${i + 1}`))[0].inner.replace(/<title>.*<\/title>/, ''),
    );
    expect(new Set(faces.map(colourless)).size).toBe(kinds.length);
  });

  test("passengers are drawn with their vehicle, in its owner's view alone", () => {
    const state = withBlocks({
      blocks: {
        '0505': 'nato m113 revealed',
        a: 'nato sniper aboard=0505',
        b: 'nato mg-team aboard=0505',
      },
    });
    const pieces = (side) => piecesOn(seenBy(state, side), place(state, '0505'));
    expect(new Set(pieces('nato').map((piece) => origin(piece).join())).size).toBe(3);
    expect(pieces('pact')).toHaveLength(1);
  });

  test('a block on a roof does not hide the one below, and one underground has no cell', () => {
    const state = withBlocks({
      blocks: { '1.1': 'nato sniper', '1.1-roof': 'nato mg-team', '-under-1': 'nato engineers' },
    });
    const [below, above, under] = ['1.1', '1.1-roof', '-under-1'].map(
      (name) => piecesOn(renderFulda(state), place(state, name))[0],
    );
    expect(origin(below)[1] - origin(above)[1]).toBeGreaterThan(10);
    expect(above.attributes['data-cell']).toBe(below.attributes['data-cell']);
    expect(under.attributes).not.toHaveProperty('data-cell');
  });
});

describe('the map', () => {
  test('each thing on a place shows without colour, even under a block', () => {
    const counters = ['population', 'toxic', 'ied', 'barricade', 'wreck', 'wreck burst'];
    const things = [
      {},
      ...['fortified', 'smoke', 'lit'].map((key) => ({ [key]: ['0303'] })),
      ...counters.map((counter) => ({ counters: { '0303': counter } })),
    ];
    expect(new Set(things.map((thing) => colourless(renderFulda(withBlocks(thing))))).size).toBe(
      things.length,
    );
  });

  test('each wall that can be breached has a breach of its own', () => {
    const state = withBlocks({ sheet: { walls: [{ around: '0610' }] } });
    const walls = fulda
      .townOf(state)
      .links.flat()
      .filter(({ kind }) => kind.endsWith('wall'));
    const ids = ascending(walls.map(({ id }) => id));
    const pictures = [[], ...ids.map((id) => [id])].map((breaches) =>
      renderFulda({ ...state, breaches }),
    );
    expect(ids.length).toBeGreaterThan(6);
    expect(new Set(pictures).size).toBe(ids.length + 1);
  });

  test('control shows without colour', () => {
    const state = withBlocks();
    const pictures = [{}, { A1: 'nato' }, { A1: 'pact' }].map((control) =>
      renderFulda({ ...state, control }),
    );
    expect(new Set(pictures.map(colourless)).size).toBe(3);
  });

  test.each([
    ['the target of a 3D action', { requests: [{ kind: 'mortar', cell: 30, caller: -1 }] }],
    ['a secret objective', { objectives: ['A1'] }],
  ])('%s shows to its own side alone', (_, secret) => {
    const [before, after] = [withBlocks(), withBlocks()];
    Object.assign(after.camps.pact, secret);
    expect(seenBy(after, 'pact')).not.toBe(seenBy(before, 'pact'));
    expect(seenBy(after, 'nato')).toBe(seenBy(before, 'nato'));
  });

  test('places are named on request, and hostile names stay text', () => {
    const name = '"><script>&\uffff';
    const buildings = [{ number: 1, name, rooms: ['1003'] }];
    const nato = {
      forces: [
        { name: 'First', setUp: ['A0101'], blocks: [{ type: 'leader', name: '</title><a>' }] },
      ],
    };
    const { scenario } = position({ blocks: {}, sheet: { buildings }, nato, name });
    const state = fulda.createGame(scenario, { setUp: 'ready-made' }, createRng(1));
    expect(texts(renderFulda(state))).not.toContain('A0101');
    expect(texts(renderFulda(state, { names: true }))).toEqual(
      expect.arrayContaining(['A0101', 'A1.1', '"><script>&\ufffd', '</title><a>']),
    );
  });

  test('it cannot be turned', () => {
    expect(() => renderFulda(withBlocks(), { bottom: 'axis' })).toThrow(
      'cannot be turned (at options.bottom)',
    );
  });
});
