import { createRng } from '../../core/rng.js';
import { CAMPAIGNS, logCampaign } from '../campaign.js';
import type { Command } from '../command.js';
import { GAME_OPTIONS, maxTurnsOf, seedOf, settingsOf } from '../game-options.js';
import { FULDA } from '../games/fulda.js';
import { refuseOthersOptions } from '../games/index.js';
import { logGame } from '../log.js';
import { startRandomGame } from '../random-game.js';
import { DEFAULT_SCENARIO, FORMATS, openScenario, warningText } from '../scenario.js';

export const play: Command = {
  name: 'play',
  summary: 'Play a game, or a campaign, between two random players.',
  description:
    'Plays a game between two random players. Prints the opening board, what happened turn by ' +
    'turn, the final board and the result. Warnings about the file go to standard error.',
  operands: [
    {
      name: 'file',
      help: `${FORMATS} Or a campaign: ${[...CAMPAIGNS.keys()].join(', ')}. The default is ${DEFAULT_SCENARIO}.`,
    },
  ],
  options: GAME_OPTIONS,
  run(given, terminal) {
    const [name = DEFAULT_SCENARIO] = given.operands;
    const seed = seedOf(given, terminal);
    const maxTurns = maxTurnsOf(given);
    const settings = settingsOf(given)(seed);
    const scope = CAMPAIGNS.get(name);
    if (scope) {
      refuseOthersOptions(given, FULDA);
      return logCampaign(scope, { settings, seed, maxTurns }, terminal);
    }

    const { description, scenario, warnings } = openScenario(name);
    refuseOthersOptions(given, description);
    const options = description.gameOptions(settings);
    const played = startRandomGame(description.game, scenario, options, createRng(seed));
    for (const warning of warnings) terminal.report(warningText(warning));
    terminal.print([
      description.scenarioName(scenario),
      ...description.headingLines(played.state, settings),
      `Seed: ${seed}`,
    ]);
    logGame(description, played, maxTurns, terminal);
  },
};
