import { requireRng } from '../../core/chance.js';
import type { GameTypes } from '../../core/game.js';
import { refuseArgument } from '../../core/guards.js';
import type { Rng } from '../../core/rng.js';
import type { BoardgameIoGame, MatchState } from './types.js';
import { viewOf } from './view.js';

/**
 * A bot of `hexfront/bots`, or one of yours, as a class for boardgame.io's `Local({ bots })`. The
 * bot is given its side's view and legal actions, and nothing else. As player `'0'` it also deals.
 *
 * @param rng For the bot's choices. Keep it apart from the host's, which deals and rolls.
 * @throws `HexfrontError` if the bot or the generator is not one.
 */
export function boardgameIoBot<View, Action>(
  bot: { choose(view: View, actions: readonly Action[], rng: Rng): Action },
  rng: Rng,
): new (settings: { game: object }) => {
  /** boardgame.io calls this when the bot's player may move. */
  play(
    state: { G: unknown; ctx: unknown },
    playerID: string,
  ): Promise<{
    /** The move, if there is one to make. */
    action?: object;
  }>;
} {
  if (typeof (bot as Partial<typeof bot> | undefined)?.choose !== 'function')
    refuseArgument('Expected a bot, such as heuristicBot(game)');
  requireRng(rng);

  function decide(game: Required<BoardgameIoGame>, G: MatchState, ctx: unknown, playerID: string) {
    // A host's `G` holds the whole game. That of a server's client is a view already.
    const seen = G.view ? G : game.playerView({ G, playerID });
    const moves = game.ai.enumerate(seen, ctx, playerID);
    const view = viewOf<GameTypes>(seen);
    if (!view || moves.length === 0) return moves[0];
    const actions = moves.map(({ args }) => args[0] as Action);
    return { move: 'play', args: [bot.choose(view as View, actions, rng)] };
  }

  return class {
    readonly game: Required<BoardgameIoGame>;

    constructor({ game }: { game: object }) {
      this.game = game as Required<BoardgameIoGame>;
    }

    play({ G, ctx }: { G: unknown; ctx: unknown }, playerID: string) {
      const chosen = decide(this.game, G as MatchState, ctx, playerID);
      if (!chosen) return Promise.resolve({});
      // The shape of a client's own moves: see `noteMove` for the key with no value.
      const payload = { type: chosen.move, args: chosen.args, playerID, credentials: undefined };
      return Promise.resolve({ action: { type: 'MAKE_MOVE', payload } });
    }
  };
}
