import { createRng } from '../../core/rng.js';
import { BOT_NAMES, botLines, makePlayers, parseBots } from '../bots.js';
import { CAMPAIGNS, logCampaign } from '../campaign.js';
import type { Command } from '../command.js';
import { misuse } from '../errors.js';
import { GAME_OPTIONS, maxTurnsOf, seedOf, settingsOf } from '../game-options.js';
import { FULDA } from '../games/fulda.js';
import { GAMES, refuseOthersOptions } from '../games/index.js';
import { logGame } from '../log.js';
import { startRandomGame } from '../random-game.js';
import {
  ACCEPT,
  acceptedIn,
  DEFAULT_SCENARIO,
  FORMATS,
  openScenario,
  warningText,
} from '../scenario.js';
import { BOTH } from '../session/session.js';
import { DEFAULT_BOT, resumeSession, startSession } from '../session/start.js';

export const play: Command = {
  name: 'play',
  summary: 'Play a battle or a campaign against a bot or a friend, or watch bots play.',
  description:
    'With --as, you play that side against a bot, and see only what it may know. With --as both, ' +
    'two people take turns at the keyboard. Otherwise it ' +
    'plays a game between bots, and prints the opening board, what happened turn by turn, the ' +
    'final board and the result. Warnings about the file go to standard error.',
  operands: [
    {
      name: 'file',
      help: `${FORMATS} Or a campaign: ${[...CAMPAIGNS.keys()].join(', ')}. The default is ${DEFAULT_SCENARIO}.`,
    },
  ],
  options: {
    ...GAME_OPTIONS,
    ...ACCEPT,
    bots: {
      value: 'a,b',
      help: 'The bots to watch: first that of the Allies or NATO, then its enemy. Without it, the players are random.',
    },
    as: {
      value: [...GAMES.flatMap(({ game }) => game.sides), BOTH].join('|'),
      help: 'Play this side yourself. With both, two people play.',
    },
    bot: {
      value: BOT_NAMES.join('|'),
      help: `Your opponent. The default is ${DEFAULT_BOT}.`,
    },
    save: {
      value: 'file',
      help: 'A new file to keep your game in, saved before each of your choices. Without it, the game is saved under a free name when you leave.',
    },
    resume: { value: 'file', help: 'Go on with a saved game, and keep it in the same file.' },
  },
  run(given, terminal) {
    const resumed = given.options.get('resume');
    if (resumed !== undefined) return resumeSession(resumed, given, terminal);
    if (given.options.has('as')) return startSession(given, terminal);
    const stray = ['bot', 'save'].find((option) => given.options.has(option));
    if (stray) throw misuse(`--${stray} needs --as, to say which side you play`);

    const named = given.options.get('bots');
    const bots = named === undefined ? undefined : parseBots(named);
    const [name = DEFAULT_SCENARIO] = given.operands;
    const seed = seedOf(given, terminal);
    const maxTurns = maxTurnsOf(given);
    const settings = settingsOf(given)(seed);
    const scope = CAMPAIGNS.get(name);
    if (scope) {
      refuseOthersOptions(given, FULDA);
      return logCampaign(scope, { settings, seed, maxTurns, bots }, terminal);
    }

    const { description, scenario, warnings } = openScenario(name, acceptedIn(given));
    refuseOthersOptions(given, description);
    const options = description.gameOptions(settings);
    const players = bots && makePlayers(bots, description.game, seed);
    const played = startRandomGame(description.game, scenario, options, createRng(seed), players);
    for (const warning of warnings) terminal.report(warningText(warning));
    terminal.print([
      description.scenarioName(scenario),
      ...description.headingLines(played.state, settings),
      ...botLines(description, bots),
      `Seed: ${seed}`,
    ]);
    logGame(description, played, maxTurns, terminal);
  },
};
