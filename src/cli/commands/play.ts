import { createRng } from '../../core/rng.js';
import { clone, createGame, legalActions, step, type State } from '../../memoir44/index.js';
import { boardText, eventText, outcomeText, scoreText } from '../../render/memoir44/index.js';
import { counted } from '../../render/text.js';
import { wholeNumber } from '../arguments.js';
import type { Command } from '../command.js';
import { GAME_OPTIONS, gameOptionsOf, seedOf } from '../game-options.js';
import { openScenario, SCENARIO, warningText } from '../scenario.js';

/** Far beyond a random game's usual length: it stops only armies that cannot get at each other. */
const MAX_TURNS = 10_000;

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
  options: {
    ...GAME_OPTIONS,
    'max-turns': {
      value: 'n',
      help: `Stop without a result after so many turns, each player's counting as one. The default is ${MAX_TURNS}.`,
    },
  },
  run(given, terminal) {
    const seed = seedOf(given, terminal);
    const maxTurns = wholeNumber(given, 'max-turns', 1) ?? MAX_TURNS;
    const options = gameOptionsOf(given);
    const { scenario, warnings } = openScenario(given.operands[0]);
    const rng = createRng(seed);
    const state = clone(createGame(scenario, options, rng));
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
    while (!state.outcome && state.turn <= maxTurns) {
      const actions = legalActions(state);
      step(state, actions[rng.int(actions.length)]!, rng);
      terminal.print(eventLines(state, maxTurns));
    }
    terminal.print([...boardLines(state), '', resultLine(state, maxTurns)]);
  },
};
