import type { GameTypes } from '../core/game.js';
import type { State as FuldaState } from '../fulda/index.js';
import type { Side, State as Memoir44State } from '../memoir44/index.js';

/** What the lab counts for each side at the end of a game. */
interface Score {
  readonly name: string;
  of(state: GameTypes['state'], side: string): number;
}

/** By the id of the game. */
export const SCORES: Readonly<Record<string, Score>> = {
  memoir44: {
    name: 'medals',
    of: ({ players }: Memoir44State, side: Side) => players[side].medals,
  },
  fulda: {
    name: 'blocks lost',
    of: ({ blocks }: FuldaState, side) =>
      blocks.filter((block) => block.side === side && block.status === 'eliminated').length,
  },
};
