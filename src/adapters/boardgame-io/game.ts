import { NOT_YOUR_DECISION } from '../../core/actions.js';
import { HexfrontError, IllegalActionError } from '../../core/errors.js';
import type { Game, GameTypes, TypesOf } from '../../core/game.js';
import type { Rng } from '../../core/rng.js';
import { isLoneClient } from './lone-client.js';
import { referee, type Refused } from './referee.js';
import { makeSaves } from './saves.js';
import { createMatchState, findSetupFault, parseSettings } from './setup.js';
import type { BoardgameIoGame, HostSettings, MatchState } from './types.js';
import { viewOf } from './view.js';

/** `G` on the server. A client may ask through one game for a match of another, so it names its own. */
interface Stored extends MatchState {
  readonly gameId?: string;
}

interface Context {
  readonly G: Stored;
  readonly ctx: { readonly currentPlayer: string };
  readonly playerID?: string | null;
}

/** boardgame.io gives this player the first move. */
const DEALER = '0';

const NO_EVENTS = Object.freeze({
  endGame: false,
  endPhase: false,
  endStage: false,
  endTurn: false,
  pass: false,
  setActivePlayers: false,
  setPhase: false,
  setStage: false,
});

const refuse = (refusal: string): MatchState & Refused => ({ view: null, refusal });

/** A move that only the server runs, since a client has neither the secrets nor the dice. */
const onServer = (move: (context: Context, action?: unknown) => MatchState) => ({
  move,
  client: false,
});

function adapt(game: Game, host: HostSettings) {
  const saves = makeSaves(game);
  const blank: Stored = { view: null, gameId: game.id };
  const matchOf = (state: GameTypes['state']): Stored => ({ ...blank, save: saves.write(state) });
  const stateOf = ({ gameId, save }: Stored) =>
    gameId === game.id && save !== undefined ? saves.read(save) : null;
  const idOf = (side: string): string => String(game.sides.indexOf(side));
  const sideOf = (playerID: unknown) => game.sides.find((side) => idOf(side) === playerID);

  function hostRng(): Rng {
    if (host.rng) return host.rng;
    const message = 'A match needs a generator where it is hosted: give boardgameIo an rng';
    throw new HexfrontError('invalid-argument', message, 'settings.rng');
  }

  // Every client is sent the initial state unfiltered, so the deal cannot be part of it.
  function start({ G }: Context): MatchState {
    if (G.gameId !== game.id) return refuse('The match is of another game');
    if (G.save !== undefined) return refuse('The match has already started');
    return matchOf(createMatchState(game, host, G.setupData, hostRng()));
  }

  function play({ G, playerID }: Context, action: unknown): MatchState {
    const state = stateOf(G);
    if (!state) return refuse('The match has not started: see the "start" move');
    if (sideOf(playerID) !== game.toAct(state)) return refuse(NOT_YOUR_DECISION.reason);
    try {
      return matchOf(game.applyAction(state, action as GameTypes['action'], hostRng()));
    } catch (error) {
      if (error instanceof IllegalActionError) return refuse(error.reason);
      throw error;
    }
  }

  // The server checks the sender's credentials but believes the id inside a move. With one active
  // player at a time, the two must be the same.
  function handOver({ G, ctx }: Context): { next: string } | false {
    const state = stateOf(G);
    const side = state && game.toAct(state);
    return side !== null && idOf(side) !== ctx.currentPlayer && { next: idOf(side) };
  }

  function enumerate(G: Stored, _ctx: unknown, playerID: string) {
    const position = G.view ? viewOf(G) : stateOf(G);
    if (!position) return playerID === DEALER ? [{ move: 'start' as const, args: [] }] : [];
    if (sideOf(playerID) !== game.toAct(position)) return [];
    return game.legalActions(position).map((action) => ({ move: 'play' as const, args: [action] }));
  }

  return {
    name: host.name ?? game.id,
    minPlayers: game.sides.length,
    maxPlayers: game.sides.length,
    disableUndo: true,
    events: NO_EVENTS,
    plugins: [referee],
    // With a prototype, `toString` and `constructor` would be moves too.
    moves: { __proto__: null, start: onServer(start), play: onServer(play) },
    turn: { endIf: handOver },
    ai: { enumerate },

    validateSetupData: (setupData: unknown, numPlayers: number) =>
      numPlayers === game.sides.length
        ? findSetupFault(game, host, setupData)
        : `The game is for ${game.sides.length} players, not ${numPlayers}`,

    setup(_context: unknown, setupData?: MatchState['setupData']): MatchState {
      hostRng();
      return { ...blank, setupData: setupData ?? {} };
    },

    playerView({ G, ctx, playerID }: Omit<Context, 'ctx'> & Partial<Context>): MatchState {
      const viewer = playerID ?? (isLoneClient(G, this) ? ctx?.currentPlayer : null);
      const [state, side] = [stateOf(G), sideOf(viewer)];
      return { view: state && side !== undefined ? game.playerView(state, side) : null };
    },

    endIf({ G }: Context) {
      const state = stateOf(G);
      return (state && game.outcome(state)) ?? undefined;
    },
  };
}

/**
 * Either game as a boardgame.io 0.50 game. It has two moves: player `'0'` deals with `start()`, and
 * then whoever must decide sends `play(action)`. That player is always `ctx.currentPlayer`, and
 * `ctx.gameover` is the game's outcome. A refused move changes nothing.
 *
 * @throws `HexfrontError` if the settings are faulty, or their scenario cannot be played.
 */
export function boardgameIo<G extends Game>(
  game: G,
  settings: HostSettings<TypesOf<G>> = {},
): BoardgameIoGame<TypesOf<G>> {
  const adapted: BoardgameIoGame = adapt(game, parseSettings(game, settings));
  return adapted as unknown as BoardgameIoGame<TypesOf<G>>;
}
