import { game, type FuldaTypes } from '../../fulda/contract.js';
import { makeScenarioJson, sides } from '../../fulda/index.js';
import * as words from '../../render/fulda/index.js';
import { SIDE_ADJECTIVES } from '../../render/fulda/names.js';
import type { GameDescription } from './description.js';

export const FULDA: GameDescription<FuldaTypes> = {
  id: 'fulda',
  title: 'Fulda 1985',
  game,
  ownOptions: ['set-up'],
  gameOptions: ({ setUp }) => ({ setUp }),
  flagsText: ({ setUp }) => `--set-up ${setUp}`,
  sideName: (side) => SIDE_ADJECTIVES[side],
  scenarioName: ({ name }) => name,
  scenarioLines: words.scenarioLines,
  scenarioJson: makeScenarioJson,
  headingLines: ({ scenario, carryOvers }, settings) => [
    ...words.briefingLines(scenario),
    ...carryOvers.map((carried) => `Carried over: ${words.carryOverText(carried)}.`),
    ...(settings ? [`Set-up: ${settings.setUp}`] : []),
  ],
  isSetUp: ({ pending }) => !pending.some(({ type }) => type === 'start-turn'),
  boardText: words.boardText,
  narrator: words.narrator,
  actionText: words.actionText,
  oddsText: words.oddsText,
  handLines: words.handLines,
  situationText: words.situationText,
  outcomeText: (outcome) => words.resultText(outcome),
  reasonLines: words.verdictLines,
  scoreText({ blocks }) {
    const lost = blocks.filter(({ status }) => status === 'eliminated');
    const losses = sides.map(
      (side) => `${SIDE_ADJECTIVES[side]} ${lost.filter((block) => block.side === side).length}`,
    );
    return `blocks lost: ${losses.join(', ')}`;
  },
};
