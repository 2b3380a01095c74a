import { expect, test } from 'vitest';
import {
  campaignBot,
  playGame,
  playGameAsync,
  playMatch,
  playMatchAsync,
  randomBot,
} from '../../src/bots/index.js';
import { startRandomGame } from '../../src/cli/random-game.js';
import { fuldaCampaign } from '../../src/fulda/campaign-game/index.js';
import { createRng, fulda, memoir44 } from '../../src/index.js';

const random = randomBot(memoir44);
const seats = (game, make) => Object.fromEntries(game.sides.map((side) => [side, make(side)]));
const later = { choose: async (...given) => random.choose(...given) };

function listener() {
  const told = [];
  return { ...random, told, observe: (view) => void told.push(view) };
}

test.each([memoir44, fulda])('a bot is told all that its side saw in $id, and no more', (game) => {
  const [scenario] = game.scenarios;
  const bots = seats(game, listener);
  const { actions } = playGame(game, { scenario, bots, seed: 2, maxTurns: 3 });
  const rng = createRng(2);
  const states = [game.createGame(scenario, {}, rng)];
  for (const action of actions) states.push(game.applyAction(states.at(-1), action, rng));
  let unseen = 0;
  for (const side of game.sides) {
    const views = states.map((state) => game.playerView(state, side));
    const due = views.filter(({ events }, i) => i === 0 || events.length > 0);
    expect(bots[side].told.map(game.hash)).toEqual(due.map(game.hash));
    expect(bots[side].told.map(({ events }) => events)).toEqual(due.map(({ events }) => events));
    unseen += views.length - due.length;
  }
  if (game === fulda) expect(unseen).toBeGreaterThan(0);
});

test("the terminal's bots are told the same as the arena's", () => {
  const [scenario] = memoir44.scenarios;
  const bots = seats(memoir44, listener);
  const { actions } = playGame(memoir44, { scenario, bots, seed: 2, maxTurns: 3 });
  const script = [...actions];
  const players = memoir44.sides.map(() => ({
    bot: { ...listener(), choose: () => script.shift() },
  }));
  startRandomGame(memoir44, scenario, {}, createRng(2), players).playOut(3);
  expect(players.map(({ bot }) => bot.told)).toEqual([bots.allies.told, bots.axis.told]);
});

test("a campaign's bot passes on the battle's view", () => {
  const inner = seats(fulda, listener);
  const bots = seats(fulda, (side) => campaignBot(inner[side]));
  playGame(fuldaCampaign, { scenario: fuldaCampaign.scenarios[0], bots, seed: 1, maxTurns: 1 });
  const [, ...rest] = inner.nato.told;
  expect(rest.length).toBeGreaterThan(0);
  for (const view of rest) {
    expect(view).toMatchObject({ viewer: 'nato', blocks: expect.any(Array) });
    expect(view.events).not.toEqual([]);
  }
  expect(campaignBot(random).observe).toBeUndefined();
});

const setting = (bot) => ({
  ...{ scenario: memoir44.scenarios[0], seed: 4, maxTurns: 6 },
  bots: { allies: bot, axis: random },
});
const match = (bot) => ({ bots: [bot, random], pairs: 1, seed: 1 });

test('a bot that answers later plays the same games', async () => {
  expect(await playGameAsync(memoir44, setting(later))).toEqual(
    playGame(memoir44, setting(random)),
  );
  expect(await playMatchAsync(memoir44, match(later))).toEqual(playMatch(memoir44, match(random)));
});

test('the game waits for a bot to take in what it is told', async () => {
  let isBusy = false;
  const bot = {
    async observe() {
      isBusy = true;
      await new Promise(setImmediate);
      isBusy = false;
    },
    choose: (view, actions) => (isBusy ? null : actions[0]),
  };
  expect((await playGameAsync(memoir44, setting(bot))).state.turn).toBe(7);
});

test('the synchronous forms refuse a promise, and name their twins', () => {
  const failing = { choose: () => Promise.reject(new Error('Unheard')) };
  expect(() => playGame(memoir44, setting(failing))).toThrow('use playGameAsync');
  expect(() => playMatch(memoir44, match(later))).toThrow('use playMatchAsync');
  expect(() => playGame(memoir44, setting({ ...random, observe: 1 }))).toThrow('"observe"');
});
