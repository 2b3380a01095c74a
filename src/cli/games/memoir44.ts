import { writtenChoice } from '../../core/rules/choice.js';
import * as game from '../../memoir44/index.js';
import type { Memoir44Types } from '../../memoir44/whole-types.js';
import { makeScenarioJson } from '../../memoir44/index.js';
import * as text from '../../render/memoir44/index.js';
import { memoir44Words } from '../../render/memoir44/words.js';
import { ruleTexts } from '../rule-text.js';
import type { GameDescription } from './description.js';

const words = memoir44Words('en');

function idleLines(idle: readonly game.IdleRule[]): string[] {
  const beyondOptions = idle.filter(({ wakers }) => wakers.length === 0).map(({ id }) => id);
  return [
    ...idle.flatMap(({ id, partly, wakers }) =>
      wakers.map(
        (waker) =>
          `${partly ? 'Partly idle' : 'Idle'}: ${id}. For ${waker.id.replaceAll('-', ' ')}, ` +
          `import it with options such as ${JSON.stringify(waker.options)}`,
      ),
    ),
    ...(beyondOptions.length > 0
      ? [`Idle, for want of their terrain, army or special rule: ${beyondOptions.join(', ')}`]
      : []),
  ];
}

export const MEMOIR44: GameDescription<Memoir44Types> = {
  id: 'memoir44',
  title: "Memoir '44",
  game,
  ownOptions: ['rules', 'options', 'accept'],
  gameOptions: (chosen) => ({ houseRules: writtenChoice(chosen) }) as game.GameOptions,
  flagsText: (chosen) => `--rules ${ruleTexts(chosen).join(',') || 'none'}`,
  sideName: (side) => words.side(side),
  scenarioName: ({ name }) => name,
  scenarioLines: text.scenarioLines,
  idleLines: (scenario, chosen) =>
    idleLines(game.idleRules(scenario, writtenChoice(chosen) as game.GameOptions['houseRules'])),
  scenarioJson: makeScenarioJson,
  headingLines: (position) => [`House rules: ${ruleTexts(position).join(', ') || 'none'}`],
  isSetUp: () => true,
  boardText: text.boardText,
  narrator: text.narrator,
  actionText: (position, action) => words.action(position, action),
  oddsText: text.oddsText,
  handLines: text.handLines,
  goalLines: (view) => words.describe(game.describeGoals(view, view.viewer)),
  situationText: text.situationText,
  outcomeText: (outcome) => words.outcome(outcome),
  reasonLines: () => [],
  scoreText: ({ players }) =>
    text.scoreText({ allies: players.allies.medals, axis: players.axis.medals }),
};
