import { game, type Memoir44Types } from '../../memoir44/contract.js';
import { makeScenarioJson } from '../../memoir44/index.js';
import * as words from '../../render/memoir44/index.js';
import { SIDE_NAMES } from '../../render/memoir44/names.js';
import type { GameDescription } from './description.js';

export const MEMOIR44: GameDescription<Memoir44Types> = {
  id: 'memoir44',
  title: "Memoir '44",
  game,
  ownOptions: ['rules', 'options'],
  gameOptions: ({ houseRules }) => ({ houseRules }),
  flagsText: ({ houseRules }) => `--rules ${houseRules.join(',') || 'none'}`,
  sideName: (side) => SIDE_NAMES[side],
  scenarioName: ({ name }) => name,
  scenarioLines: words.scenarioLines,
  scenarioJson: makeScenarioJson,
  headingLines: ({ houseRules }) => [`House rules: ${houseRules.join(', ') || 'none'}`],
  isSetUp: () => true,
  boardText: words.boardText,
  narrator: words.narrator,
  actionText: words.actionText,
  oddsText: words.oddsText,
  handLines: words.handLines,
  situationText: words.situationText,
  outcomeText: words.outcomeText,
  reasonLines: () => [],
  scoreText: ({ players }) =>
    words.scoreText({ allies: players.allies.medals, axis: players.axis.medals }),
};
