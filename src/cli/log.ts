import type { GameTypes } from '../core/game.js';
import { counted } from '../render/text.js';
import type { GameDescription } from './games/description.js';
import type { RandomGame } from './random-game.js';
import type { Terminal } from './terminal.js';

export const endingLines = <T extends GameTypes>(
  description: GameDescription<T>,
  outcome: T['outcome'],
  turns: number,
): string[] => [
  ...description.reasonLines(outcome),
  `${description.outcomeText(outcome)} after ${counted(turns, 'turn')}.`,
];

/** Plays a game out. It prints the opening board, the events, the final board and the result. */
export function logGame<T extends GameTypes>(
  description: GameDescription<T>,
  { state, playOut }: RandomGame<T>,
  maxTurns: number,
  terminal: Terminal,
): T['outcome'] | null {
  const narrator = description.narrator(maxTurns);
  const boardLines = (): string[] => ['', ...description.boardText(state).split('\n')];
  // The set-up waits for the opening board, which waits for the armies.
  let setUp: string[] | null = [];
  function tell(): void {
    if (!setUp) return terminal.print(narrator.tell(state));
    setUp.push(...narrator.tell(state));
    if (!description.isSetUp(state)) return;
    terminal.print([...boardLines(), ...(setUp[0] ? ['', 'Set-up.'] : []), ...setUp]);
    setUp = null;
  }

  tell();
  playOut(maxTurns, tell);
  const outcome = description.game.outcome(state);
  const ending = outcome
    ? endingLines(description, outcome, state.turn)
    : [
        `No result: stopped at the limit of ${counted(maxTurns, 'turn')} (${description.scoreText(state)}).`,
      ];
  terminal.print([...narrator.flush(), ...boardLines(), '', ...ending]);
  return outcome;
}
