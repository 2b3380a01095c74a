import { noteMove } from './lone-client.js';

/** What a move leaves in `G` to have itself rolled back. */
export interface Refused {
  readonly refusal?: string;
}

interface LogEntry {
  readonly action: {
    readonly type: string;
    readonly payload: { readonly type: string; readonly playerID?: string };
  };
}

interface Update {
  readonly G: object;
  readonly ctx: unknown;
  /** What this update adds to the log. A new match has none. */
  readonly deltalog?: readonly LogEntry[];
}

interface Flush {
  readonly state: Update;
  readonly game: object;
  readonly api: { readonly ctxBefore: unknown };
}

function withoutArguments(entry: LogEntry): LogEntry {
  const { type, payload } = entry.action;
  const bare = { type: payload.type, playerID: payload.playerID, args: null };
  return { ...entry, action: { type, payload: bare } };
}

/** A boardgame.io plugin that has the last word on every update. */
export const referee = {
  name: 'hexfront',

  setup: () => ({}),

  api: ({ ctx }: { ctx: unknown }) => ({ ctxBefore: ctx }),

  // `INVALID_MOVE` would print the arguments, and throw on ones that cannot be printed.
  isInvalid: ({ G }: { G: Refused }): string | false => G.refusal ?? false,

  dangerouslyFlushRawState({ state, game, api }: Flush): Update {
    const { deltalog } = state;
    if (!deltalog) return state;
    // The server runs any event that a player sends, even one that the game has switched off.
    if (deltalog[0]?.action.type !== 'MAKE_MOVE') {
      return { ...state, ctx: api.ctxBefore, deltalog: [] };
    }
    noteMove(state.G, deltalog[0].action.payload, game);
    // `redact` compares ids as numbers, so it would show player '0' to a spectator named ''.
    return { ...state, deltalog: deltalog.map(withoutArguments) };
  },
};
