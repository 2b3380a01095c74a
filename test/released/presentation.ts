import { createRng } from 'hexfront';
import { heuristicBot, playGame } from 'hexfront/bots';
import { fuldaWords, memoir44Words, renderFulda, renderMemoir44 } from 'hexfront/render';
import { asReleased, checksumOf, createChecksum, GAMES, play, scenarioOf } from './play.js';

const WORDS = { memoir44: memoir44Words, fulda: fuldaWords };
const PICTURES = { memoir44: renderMemoir44, fulda: renderFulda };

/** Checksums of a seeded game's words and pictures, and of the Memoir '44 bot's choices in it. */
export function presentationOf(setup, scenarios) {
  const game = GAMES[setup.game];
  const sums = { en: createChecksum(), fr: createChecksum(), svg: createChecksum() };
  const languages = ['en', 'fr'].map((language) => WORDS[setup.game](language));
  const bot = setup.game === 'memoir44' ? heuristicBot(game) : null;
  const choices = [];
  const typesMet = new Set();
  for (const { index, state, actions, action } of play(setup, scenarios)) {
    const isNew = action && !typesMet.has(action.type);
    if (isNew) typesMet.add(action.type);
    for (const words of languages) {
      const lines = [
        words.prompt(state),
        action ? words.action(state, action) : '',
        ...state.events.map((event) => words.event(state, event)),
      ];
      sums[words.language].add(lines.join('\n'));
    }
    if (bot && isNew)
      choices.push(
        bot.choose(game.playerView(state, game.toAct(state)), actions, createRng(index)),
      );
    if (!action) sums.svg.add(PICTURES[setup.game](state));
    else if (index % 200 === 60)
      sums.svg.add(PICTURES[setup.game](game.playerView(state, game.toAct(state))));
  }
  const read = Object.entries(sums).map(([name, sum]) => [name, sum.read()]);
  return { ...Object.fromEntries(read), ...(bot && { bot: checksumOf(choices) }) };
}

/** The checksum of a game between two heuristic bots. */
export function botGameOf(setup, scenarios) {
  const game = GAMES[setup.game];
  const bot = heuristicBot(game);
  const { actions } = playGame(game, {
    scenario: scenarioOf(setup, scenarios),
    options: asReleased(game, setup.options),
    bots: { allies: bot, axis: bot },
    seed: setup.seed,
    maxTurns: 24,
  });
  return { length: actions.length, actions: checksumOf(actions) };
}

/** Both kinds of checksum for a release's setups, by name. */
export function presentationCases({ setups, scenarios }) {
  const shown = setups.filter(({ name }) => !name.endsWith('again'));
  const forBots = setups.filter(
    ({ game, scenario, name }) =>
      game === 'memoir44' && (typeof scenario === 'number' || /^all rules, [1-4]$/.test(name)),
  );
  return [
    ...shown.map((setup) => ({
      name: setup.name,
      compute: () => presentationOf({ ...setup, steps: Math.min(setup.steps, 800) }, scenarios),
    })),
    ...forBots.map((setup) => ({
      name: `bots: ${setup.name}`,
      compute: () => botGameOf(setup, scenarios),
    })),
  ];
}
