import { HexfrontError } from '../../core/errors.js';
import { isRecord } from '../../core/parse.js';
import { referee } from './referee.js';

type Packet = readonly unknown[];

interface Socket {
  use(filter: (packet: Packet, pass: () => void) => void): void;
}

/** The parts of a boardgame.io server that the guard uses. */
interface Server {
  readonly app: {
    readonly _io: { of(name: string): { on(event: string, use: (socket: Socket) => void): void } };
  };
  readonly db: {
    fetch(matchID: string, parts: { metadata: true }): Stored | Promise<Stored>;
  };
}

interface Stored {
  readonly metadata?: { readonly gameName: string };
}

interface HostedGame {
  readonly name?: string;
  readonly plugins?: readonly { readonly name: string }[];
}

/** What boardgame.io's client sends. Its server also obeys those that rewrite the stored state. */
const CLIENT_ACTIONS: readonly unknown[] = ['MAKE_MOVE', 'GAME_EVENT', 'UNDO', 'REDO', 'PLUGIN'];

const isText = (value: unknown): value is string => typeof value === 'string';

function isAllowedUpdate(game: HostedGame, [, action, stateID, , playerID]: Packet): boolean {
  if (!isRecord(action) || !isRecord(action.payload)) return false;
  if (!game.plugins?.some(({ name }) => name === referee.name)) {
    return CLIENT_ACTIONS.includes(action.type);
  }
  return (
    action.type === 'MAKE_MOVE' &&
    isText(action.payload.type) &&
    isText(playerID) &&
    action.payload.playerID === playerID &&
    typeof stateID === 'number'
  );
}

async function isAllowed({ db }: Server, game: HostedGame, packet: Packet): Promise<boolean> {
  const [event] = packet;
  if (event !== 'update' && event !== 'sync') return true;
  if (event === 'update' && !isAllowedUpdate(game, packet)) return false;
  const matchID = packet[event === 'update' ? 3 : 1];
  if (!isText(matchID)) return false;
  // The server filters a match with the game that the client asks through, whatever it belongs to.
  const { metadata } = await db.fetch(matchID, { metadata: true });
  return !metadata || metadata.gameName === nameOf(game);
}

const nameOf = (game: HostedGame): string => game.name ?? 'default';

/**
 * Makes a boardgame.io server drop the messages with which an altered client could read or rewrite
 * a match behind its game's back: updates that are not a player's to send, and requests for a match
 * of another game. Call it before `server.run`, with every game that the server hosts.
 *
 * @throws `HexfrontError` unless the server uses boardgame.io's SocketIO transport.
 */
export function guardServer(server: object, games: readonly object[]): void {
  const host = server as Server;
  if (!(host as Partial<Server> | undefined)?.app?._io || !Array.isArray(games)) {
    const message = 'Expected a boardgame.io server with the SocketIO transport, and its games';
    throw new HexfrontError('invalid-argument', message);
  }
  for (const game of games as readonly HostedGame[]) {
    host.app._io.of(nameOf(game)).on('connection', (socket) => {
      socket.use((packet, pass) => {
        // If the store fails, the message is dropped: it cannot be shown to be safe.
        isAllowed(host, game, packet).then(
          (allowed) => allowed && pass(),
          () => {},
        );
      });
    });
  }
}
