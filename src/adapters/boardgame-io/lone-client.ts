// A client with no `multiplayer` and no `playerID` asks for its view just as a server asks for a
// spectator's. They are told apart by the move that led there, and any doubt means a spectator.

/** Kept outside `G`, so that no store or message can carry the mark to a server. */
const playedBy = new WeakMap<object, unknown>();

/**
 * Notes a move that was run with no server. A client gives each move a `credentials` key, even an
 * undefined one. Every server, `Local()` too, removes that key, so a remote client cannot fake it.
 *
 * @param runner The copy of the game that boardgame.io made for whoever ran the move.
 */
export function noteMove(G: object, payload: object, runner: object): void {
  if (Object.hasOwn(payload, 'credentials')) playedBy.set(G, runner);
}

/** Whether the one who asks made this `G` itself with no server, and so holds its secrets already. */
export const isLoneClient = (G: object, asker: unknown): boolean =>
  playedBy.has(G) && playedBy.get(G) === asker;
