import type { GameTypes } from '../../core/game.js';
import type { Rng } from '../../core/rng.js';

// These describe boardgame.io's shapes without naming its types, so that it need not be installed.

/** What a match is played with. Everyone can read it, spectators included. */
export interface SetupData<T extends GameTypes = GameTypes> {
  /** A scenario, or the index of a bundled one. */
  readonly scenario?: T['scenario'] | number;
  /** The options of `createGame`. A match's own replace the host's whole. */
  readonly options?: T['options'];
}

/**
 * What the host decides. Its `scenario` and `options` serve a match that names none; their defaults
 * are the first bundled scenario, and no options.
 */
export interface HostSettings<T extends GameTypes = GameTypes> extends SetupData<T> {
  /** Names the game in URLs, and must be the same on every client. The default is `game.id`. */
  readonly name?: string;
  /**
   * Deals and rolls for every match, and is never stored or sent. A server needs one, which players
   * should be unable to predict; its clients need none.
   */
  readonly rng?: Rng;
}

/** boardgame.io's `G`. A client receives `view` and nothing else. */
export interface MatchState<T extends GameTypes = GameTypes> {
  /**
   * What this player may know. It is `null` before the start, for spectators and on the server. A
   * client with no `multiplayer` and no `playerID` has the view of whoever must decide.
   */
  readonly view: T['view'] | null;
  /** On the server, from the start: the whole game, as text for `game.load`. */
  readonly save?: string;
  /** On the server, until the start: what the match was created with. */
  readonly setupData?: SetupData<T>;
}

/**
 * A game for boardgame.io's `Server` and `Client`. It has further members, which only that library
 * reads.
 */
export interface BoardgameIoGame<T extends GameTypes = GameTypes> {
  /** Names the game in URLs. */
  readonly name: string;
  /** Why no match can be made of this, in words, or `undefined` if one can. */
  readonly validateSetupData: (setupData: unknown, numPlayers: number) => string | undefined;
  /** A match that waits for its `start` move, and holds no secret yet. */
  readonly setup: (context: unknown, setupData?: SetupData<T>) => MatchState<T>;
  /** What a client receives. Player `'0'` is `game.sides[0]`, and `'1'` is the other. */
  readonly playerView: (context: { G: MatchState<T>; playerID?: string | null }) => MatchState<T>;
  /** For boardgame.io's bots. `boardgameIo` always gives it. */
  readonly ai?: {
    /** A player's moves, from the host's `G` or that player's own: `start`, or `play` with each legal action. */
    readonly enumerate: (
      G: MatchState<T>,
      ctx: unknown,
      playerID: string,
    ) => {
      /** The move's name. */
      move: 'start' | 'play';
      /** Its action, or nothing for `start`. */
      args: T['action'][];
    }[];
  };
}
