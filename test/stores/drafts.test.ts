import { createRequire } from 'node:module';
import * as immer from 'immer';
import { afterEach, describe, expect, test } from 'vitest';
import { viewOf } from '../../src/adapters/boardgame-io/index.js';
import { heuristicBot, searchBot } from '../../src/bots/index.js';
import { applyPatches, createRng, fulda, makePatches, memoir44 } from '../../src/index.js';
import { fuldaWords, memoir44Words, renderFulda, renderMemoir44 } from '../../src/render/index.js';
import { isDeepFrozen, pick } from '../properties/game-suite.js';

// A host may bring its own copy of immer: an older one, or a build whose inner names are shortened.
const require = createRequire(import.meta.url);
const older = createRequire(require.resolve('boardgame.io'));
const HOSTS = [
  ['our own immer', immer],
  ['immer 9', older('immer')],
  ['a minified immer', require('../../node_modules/immer/dist/cjs/immer.cjs.production.js')],
];

const GAMES = [
  {
    game: memoir44,
    options: { houseRules: 'all' },
    draw: renderMemoir44,
    words: memoir44Words('en'),
    queries(position) {
      const [a, b] = memoir44.sides.map(
        (side) => position.units.find((unit) => unit.side === side && unit.hex >= 0).hex,
      );
      return [
        memoir44.reachable(position, a),
        memoir44.hasLineOfSight(position, a, b),
        memoir44.explainAttack(position, a, b),
        memoir44.hexNamed(position, memoir44.hexName(position, a)),
        memoir44.relevantRules(position.scenario),
      ];
    },
  },
  {
    game: fulda,
    options: { setUp: 'ready-made' },
    draw: renderFulda,
    words: fuldaWords('en'),
    queries(position) {
      const { id, place } = position.blocks.find((block) => block.place >= 0);
      return [
        fulda.reachable(position, id),
        fulda.visiblePlaces(position, id),
        fulda.placeName(position, place),
        fulda.orderOfBattle(position),
        fulda.townOf(position).accesses,
      ];
    },
  },
];

afterEach(() => immer.setAutoFreeze(true));

describe.each(GAMES)('$game.id', ({ game, options, draw, words, queries }) => {
  const start = () => game.createGame(game.scenarios[0], options, createRng(1));

  function playInStore(produce, check) {
    const [rng, twin, chooser] = [createRng(2), createRng(2), createRng(3)];
    let store = { game: start() };
    for (let i = 0; i < 120; i++) {
      const before = store.game;
      const action = pick(game.legalActions(before), chooser);
      store = produce(store, (draft) => {
        // A reducer that reads its draft makes drafts of what it reads.
        expect(draft.game.scenario.name).toBe(before.scenario.name);
        draft.game = game.applyAction(draft.game, action, rng);
      });
      const expected = game.applyAction(before, action, twin);
      expect(store.game).toEqual(expected);
      expect(isDeepFrozen(store.game)).toBe(true);
      check?.(before, store.game, expected);
    }
  }

  const sharedKeys = (a, b) => Object.keys(a).filter((key) => a[key] === b[key]);

  function sharesAll(before, after) {
    const same = (key) => JSON.stringify(before[key]) === JSON.stringify(after[key]);
    expect(sharedKeys(before, after)).toEqual(Object.keys(before).filter(same));
  }

  test.each(HOSTS)('applyAction plays inside the produce of %s', (_, host) =>
    playInStore(host.produce, host === immer ? sharesAll : undefined),
  );

  test('results are frozen and shared after setAutoFreeze(false)', () => {
    immer.setAutoFreeze(false);
    playInStore(immer.produce, sharesAll);
    const before = start();
    const after = game.applyAction(before, game.legalActions(before)[0], createRng(1));
    expect(isDeepFrozen(after)).toBe(true);
    const views = [before, after].map((state) => game.playerView(state, game.toAct(before)));
    expect(isDeepFrozen(applyPatches(views[0], makePatches(...views)))).toBe(true);
  });

  test.each(HOSTS)('every function answers a draft of %s as it does the value', (_, host) => {
    const rng = createRng(4);
    let state = start();
    for (let i = 0; i < 12; i++)
      state = game.applyAction(state, pick(game.legalActions(state), rng), rng);
    const side = game.toAct(state);
    const actions = game.legalActions(state);
    const next = game.applyAction(state, actions[0], createRng(5));
    const values = { state, next, view: game.playerView(state, side) };
    const ask = ({ state, next, view }) => [
      [state, view].map((position) => [
        game.legalActions(position),
        game.checkAction(position, { type: 'nonsense' }),
        game.explainAction(position, actions[0]),
        game.toAct(position),
        game.outcome(position),
        queries(position),
        draw(position),
        words.prompt(position),
        words.action(position, actions[0]),
      ]),
      next.events.map((event) => words.event(next, event)),
      game.createGame(state.scenario, options, createRng(6)),
      game.applyAction({ ...state }, actions[0], createRng(6)),
      game.clone(state),
      game.save(state),
      game.playerView(state, side),
      game.sampleState(view, createRng(6)),
      game.revealsSecret(state, next),
      applyPatches(view, makePatches(view, game.playerView(next, side))),
      heuristicBot(game).choose(view, actions, createRng(6)),
      searchBot(game, { iterations: 2 }).choose(view, actions, createRng(6)),
    ];
    // A store that came back from storage is not frozen.
    for (const store of [values, JSON.parse(JSON.stringify(values))]) {
      let answers;
      const after = host.produce(store, (draft) => void (answers = ask(draft)));
      expect(answers).toEqual(ask(values));
      expect(after).toBe(store);
    }
  });

  test.each(HOSTS)('viewOf keeps no part of a draft of %s', (name, host) => {
    // A scenario that it has not met, which it will remember.
    const state = game.createGame({ ...game.scenarios[0], name }, options, createRng(1));
    const G = JSON.parse(JSON.stringify({ view: game.playerView(state, game.sides[0]) }));
    let seen;
    host.produce(G, (draft) => void (seen = viewOf(draft)));
    expect(seen).toEqual(G.view);
    expect(viewOf(G).scenario).toBe(seen.scenario);
  });

  test('a change made to the draft counts', () => {
    const { game: after } = immer.produce({ game: start() }, (draft) => {
      draft.game.turn = 5;
      draft.game = game.applyAction(draft.game, game.legalActions(draft.game)[0], createRng(1));
    });
    expect(after.turn).toBe(5);
  });

  test('step changes a draft in place', () => {
    const state = start();
    const [action] = game.legalActions(state);
    const stepped = immer.produce(state, (draft) => game.step(draft, action, createRng(1)));
    expect(stepped).toEqual(game.applyAction(state, action, createRng(1)));
  });
});

test('a campaign plays inside produce, and shares its results', () => {
  const { createCampaign, applyCampaignAction } = fulda.campaign;
  const action = { type: 'start-battle', scenario: 1 };
  const before = createCampaign('grand');
  const { campaign } = immer.produce({ campaign: before }, (draft) => {
    draft.campaign = applyCampaignAction(draft.campaign, action);
  });
  expect(campaign).toEqual(applyCampaignAction(before, action));
  expect(campaign.results).toBe(before.results);
});
