import { createRequire } from 'node:module';

// boardgame.io reads this as it loads, and Node finds its subpaths only through `require`.
process.env.NODE_ENV = 'production';
const { CreateGameReducer, InitializeGame, ProcessGameConfig } = createRequire(import.meta.url)(
  'boardgame.io/internal',
);

/** One move of boardgame.io's reducer, in a game with no rules whose state is a copy of ours. */
export function baselineWork(state) {
  const game = ProcessGameConfig({
    // Its undo stack would grow with every move, and slow the baseline down.
    disableUndo: true,
    setup: () => JSON.parse(JSON.stringify(state)),
    moves: {
      shift({ G }, unit, hex) {
        G.units[unit].hex = hex;
      },
    },
  });
  const reducer = CreateGameReducer({ game });
  let current = InitializeGame({ game, numPlayers: 2 });
  let count = 0;
  return () => {
    for (let i = 0; i < 100; i++) {
      const args = [count % state.units.length, count++ % 113];
      current = reducer(current, {
        type: 'MAKE_MOVE',
        payload: { type: 'shift', args, playerID: '0' },
      });
    }
    if (current._stateID !== count) throw new Error('The baseline refused a move');
    return 100;
  };
}
