import type { State } from '../../memoir44/index.js';
import { boardText, eventText, outcomeText, scoreText } from '../../render/memoir44/index.js';
import { counted } from '../../render/text.js';
import type { Command } from '../command.js';
import { GAME_OPTIONS, maxTurnsOf, rulesOf, seedOf } from '../game-options.js';
import { startRandomGame } from '../random-game.js';
import { openScenario, SCENARIO, warningText } from '../scenario.js';

const boardLines = (state: State): string[] => ['', ...boardText(state).split('\n')];

/** The last action's events, under a heading for each turn. The result is printed apart. */
const eventLines = (state: State, lastTurn: number): string[] =>
  state.events.flatMap((event) => {
    if (event.type === 'game-ended') return [];
    if (event.type !== 'turn-started') return [`  ${eventText(state, event)}`];
    return event.turn > lastTurn ? [] : ['', eventText(state, event)];
  });

function resultLine({ outcome, turn, players }: State, maxTurns: number): string {
  if (outcome) return `${outcomeText(outcome)} after ${counted(turn, 'turn')}.`;
  const score = scoreText({ allies: players.allies.medals, axis: players.axis.medals });
  return `No result: stopped at the limit of ${counted(maxTurns, 'turn')} (${score}).`;
}

export const play: Command = {
  name: 'play',
  summary: 'Play a game between two random players.',
  description:
    'Plays a game between two random players. Prints the opening board, what happened turn by ' +
    'turn, the final board and the result. Warnings about the file go to standard error.',
  operands: [SCENARIO],
  options: GAME_OPTIONS,
  run(given, terminal) {
    const seed = seedOf(given, terminal);
    const maxTurns = maxTurnsOf(given);
    const rules = rulesOf(given)(seed);
    const { scenario, warnings } = openScenario(given.operands[0]);
    const { state, playOut } = startRandomGame(scenario, rules, seed);
    for (const warning of warnings) terminal.report(warningText(warning));

    terminal.print([
      scenario.name,
      `House rules: ${state.houseRules.join(', ') || 'none'}`,
      `Seed: ${seed}`,
      ...boardLines(state),
      '',
      'Set-up.',
      ...eventLines(state, maxTurns),
    ]);
    playOut(maxTurns, () => terminal.print(eventLines(state, maxTurns)));
    terminal.print([...boardLines(state), '', resultLine(state, maxTurns)]);
  },
};
