import { game, type FuldaTypes } from '../../fulda/contract.js';
import { describeGoals, makeScenarioJson, sides } from '../../fulda/index.js';
import { ENGLISH } from '../../render/fulda/en/index.js';
import * as text from '../../render/fulda/index.js';
import { fuldaWords } from '../../render/fulda/words.js';
import type { GameDescription } from './description.js';

const words = fuldaWords('en');

export const FULDA: GameDescription<FuldaTypes> = {
  id: 'fulda',
  title: 'Fulda 1985',
  game,
  ownOptions: ['set-up'],
  gameOptions: ({ setUp }) => ({ setUp }),
  flagsText: ({ setUp }) => `--set-up ${setUp}`,
  sideName: (side) => words.side(side),
  scenarioName: ({ name }) => name,
  scenarioLines: text.scenarioLines,
  scenarioJson: makeScenarioJson,
  headingLines: ({ scenario, carryOvers }, settings) => [
    ...text.briefingLines(scenario),
    ...carryOvers.map((carried) => `Carried over: ${ENGLISH.carryOver(carried)}.`),
    ...(settings ? [`Set-up: ${settings.setUp}`] : []),
  ],
  isSetUp: ({ pending }) => !pending.some(({ type }) => type === 'start-turn'),
  boardText: text.boardText,
  narrator: text.narrator,
  actionText: (position, action) => words.action(position, action),
  oddsText: text.oddsText,
  handLines: text.handLines,
  goalLines: (view) => words.describe(describeGoals(view, view.viewer)),
  situationText: text.situationText,
  outcomeText: (outcome) => words.outcome(outcome),
  reasonLines: (outcome) => ['Verdict:', ...words.verdict(outcome).map((line) => `  ${line}`)],
  scoreText({ blocks }) {
    const lost = blocks.filter(({ status }) => status === 'eliminated');
    const losses = sides.map(
      (side) => `${words.side(side)} ${lost.filter((block) => block.side === side).length}`,
    );
    return `blocks lost: ${losses.join(', ')}`;
  },
};
