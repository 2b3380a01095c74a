import { describe, expect, test } from 'vitest';
import { createRng, fulda, HexfrontError, memoir44 } from '../../../src/index.js';
import { renderFulda } from '../../../src/render/fulda/svg/index.js';
import { renderMemoir44 } from '../../../src/render/memoir44/svg/index.js';
import { escapeXml } from '../../../src/render/svg/escape.js';
import { closest, colourless, parse, texts } from './xml.js';

const KINDS = ['selected', 'choice', 'move', 'target', 'recent'];
const ELEMENTS = ['svg', 'g', 'path', 'text', 'title'];

/** Some positions of a game between random players. */
function positionsOf(game, scenario, options) {
  const rng = createRng(7);
  const state = game.clone(game.createGame(scenario, options, rng));
  const positions = [game.playerView(state, game.sides[0])];
  for (let played = 0; played < 300 && !game.outcome(state); played++) {
    const actions = game.legalActions(state);
    game.step(state, actions[rng.int(actions.length)], rng);
  }
  return [...positions, game.playerView(state, game.sides[1]), state];
}

describe.each([
  { game: memoir44, render: renderMemoir44, options: { houseRules: 'all' }, key: 'data-hex' },
  { game: fulda, render: renderFulda, options: { setUp: 'ready-made' }, key: 'data-place' },
])('$game.id', ({ game, render, options, key }) => {
  const start = game.createGame(game.scenarios[2], options, createRng(1));

  test.each(game.scenarios)(
    '$name is a picture that needs nothing and disturbs nothing',
    (scenario) => {
      for (const position of positionsOf(game, scenario, options)) {
        const svg = render(position);
        const [root, ...elements] = parse(svg);
        expect(root.attributes).toEqual({
          xmlns: 'http://www.w3.org/2000/svg',
          viewBox: expect.stringMatching(/^0 0 \d+ \d+$/),
          role: 'img',
          'aria-label': scenario.name,
        });
        expect(elements.filter(({ name }) => !ELEMENTS.includes(name))).toEqual([]);
        expect(svg.match(/ (id|class|style|href)=|url\(|undefined|NaN|null|false/)).toBeNull();
        expect(svg.length).toBeLessThan(300_000);
      }
    },
  );

  test('whatever can catch a click on the board says where it is', () => {
    const highlights = KINDS.map((kind, at) => ({ at, kind, label: '3' }));
    const isLoose = (element) =>
      element.name !== 'g' && !closest(element, key) && !closest(element, 'pointer-events');
    const loose = (svg) => parse(svg).filter(isLoose);
    const bare = loose(render(start));
    const firstHex = parse(render(start)).find((element) => key in element.attributes);
    expect(bare.filter(({ start }) => start > firstHex.start)).toHaveLength(0);
    expect(loose(render(start, { highlights, names: true }))).toHaveLength(bare.length);
  });

  test('the kinds of highlight differ by more than colour', () => {
    const pictures = KINDS.map((kind) => render(start, { highlights: [{ at: 5, kind }] }));
    expect(new Set([render(start), ...pictures].map(colourless)).size).toBe(KINDS.length + 1);
  });

  test.each([
    ['<b>&"\'', '<b>&"\''],
    ['a label that goes on', 'a label tha…'],
  ])('the label %s is written as text', (label, shown) => {
    expect(texts(render(start, { highlights: [{ at: 5, kind: 'target', label }] }))).toContain(
      shown,
    );
  });

  test('a position that has been sent as JSON looks the same', () => {
    const view = game.playerView(start, game.sides[1]);
    expect(render(JSON.parse(JSON.stringify(view)))).toBe(render(view));
  });

  test.each([
    [null, 'Expected an object, but found null (at options)'],
    [[], 'Expected an object, not a list (at options)'],
    [{ highlight: [] }, 'Did you mean "highlights"?'],
    [{ highlights: [{ at: 9999, kind: 'move' }] }, '(at options.highlights[0].at)'],
    [{ highlights: [{ at: -1, kind: 'move' }] }, '(at options.highlights[0].at)'],
    [{ highlights: [{ at: 1, kind: 'taget' }] }, 'Did you mean "target"?'],
    [{ highlights: [{ at: 1, kind: 'move', label: 3 }] }, '(at options.highlights[0].label)'],
    [{ bottom: 'nato' }, '(at options.bottom)'],
    [{ names: 'all' }, '(at options.names)'],
  ])('the options %j are refused', (bad, message) => {
    expect(() => render(start, bad)).toThrow(HexfrontError);
    expect(() => render(start, bad)).toThrow(message);
  });

  test.each([undefined, null, {}, game.scenarios[0]])(
    'anything but a position is refused (%#)',
    (bad) => {
      expect(() => render(bad)).toThrow(/^Expected a .* state or view/);
    },
  );
});

test.each(['\0', '\u001b', '\ud800', '\udc00', '\ufffe', '\uffff', '\u202e'])(
  'the character %j is not let through',
  (character) => expect(escapeXml(`a${character}b`)).toBe('a\ufffdb'),
);
