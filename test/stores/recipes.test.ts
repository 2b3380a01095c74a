import { JSDOM } from 'jsdom';
import { act, createElement, StrictMode } from 'react';
import { afterEach, expect, test, vi } from 'vitest';
import { loaded, played, restarted, store } from '../../docs/examples/game-slice.js';
import { useGame } from '../../docs/examples/use-game.js';
import { createRng, fulda, memoir44, reduce } from '../../src/index.js';

/** The first actions of a game played with one shared generator, and the state after them. */
function reference(game, seed, count) {
  const [rng, chooser] = [createRng(seed), createRng('choices')];
  const first = game.createGame(game.scenarios[0], {}, rng);
  const start = { state: first, rng: rng.save() };
  const actions = [];
  let state = first;
  while (actions.length < count) {
    const legal = game.legalActions(state);
    actions.push(legal[chooser.int(legal.length)]);
    state = game.applyAction(state, actions.at(-1), rng);
  }
  return { start, actions, end: { state, rng: rng.save() } };
}

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

test.each([memoir44, fulda])('reduce is applyAction with the generator stored: $id', (game) => {
  const { start, actions, end } = reference(game, 3, 150);
  const last = actions.reduce((before, action) => {
    const next = reduce(game, before, action);
    expect(reduce(game, JSON.parse(JSON.stringify(before)), action)).toEqual(next);
    return next;
  }, start);
  expect(last).toEqual(end);
  expect(last.rng).not.toEqual(start.rng);
  expect([last, last.rng, last.state].every(Object.isFrozen)).toBe(true);
});

test('reduce refuses a live generator, or a seed', () => {
  const { start, actions } = reference(memoir44, 3, 1);
  for (const rng of [createRng(1), 7, undefined, [1, 2]]) {
    expect(() => reduce(memoir44, { ...start, rng }, actions[0])).toThrow(
      expect.objectContaining({ code: 'invalid-argument' }),
    );
  }
});

test('the useReducer recipe plays the same game under StrictMode', async () => {
  const { window } = new JSDOM();
  vi.stubGlobal('window', window);
  vi.stubGlobal('document', window.document);
  vi.stubGlobal('navigator', window.navigator);
  vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', true);
  const { createRoot } = await import('react-dom/client');
  const { actions, end } = reference(memoir44, 7, 80);
  const renders = [];
  function Table() {
    renders.push(useGame(7));
    return null;
  }
  const root = createRoot(window.document.createElement('div'));
  await act(async () => root.render(createElement(StrictMode, null, createElement(Table))));
  for (const action of actions) await act(async () => renders.at(-1).play(action));
  expect(renders).toHaveLength(2 * (actions.length + 1));
  expect(renders.at(-1).state).toEqual(end.state);
  await act(async () => root.unmount());
});

test("the Redux Toolkit recipe plays, and passes the toolkit's own checks", () => {
  const complaints = vi.spyOn(console, 'error');
  vi.spyOn(console, 'warn').mockImplementation(() => {});
  const { start, actions, end } = reference(memoir44, 1944, 80);
  for (const action of actions) store.dispatch(played(action));
  expect(store.getState().match).toEqual({ game: end, refusal: null });
  store.dispatch(played({ type: 'attack', unit: 'x' }));
  expect(store.getState().match).toEqual({ game: end, refusal: expect.any(String) });
  store.dispatch(loaded(memoir44.save(start.state)));
  expect(store.getState().match.game.state).toEqual(start.state);
  store.dispatch(restarted(7));
  expect(store.getState().match).toEqual({ game: reference(memoir44, 7, 0).start, refusal: null });
  expect(complaints).not.toHaveBeenCalled();
});
