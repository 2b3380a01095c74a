import { withoutByteOrderMark } from '../../core/decode.js';
import { HexfrontError } from '../../core/errors.js';
import type { Game } from '../../core/game.js';
import { isRecord } from '../../core/parse.js';
import { CliError } from '../errors.js';
import { parseRequest, type Request } from './requests.js';
import { openTable, type Table } from './table.js';

/** Changes when a request or a reply does, in a way that a client would notice. */
const PROTOCOL_VERSION = 1;

const LOAD_ADVICE = 'For a server, name a module that exports it for this game with --load';

function errorOf(error: unknown): { code: string; message: string } {
  if (error instanceof HexfrontError) {
    const isUnknownRule = error.code === 'unknown-rule';
    return {
      code: error.code,
      message: isUnknownRule ? `${error.message}. ${LOAD_ADVICE}` : error.message,
    };
  }
  if (error instanceof CliError) return { code: 'bad-request', message: error.message };
  return { code: 'failed', message: error instanceof Error ? error.message : String(error) };
}

function parseLine(line: string): unknown {
  try {
    return JSON.parse(withoutByteOrderMark(line));
  } catch (error) {
    const cause = (error as Error).message;
    throw new HexfrontError('invalid-json', `A request is one line of JSON: ${cause}`);
  }
}

/** ASCII alone, so that neither a terminal nor a client's idea of a line's end can alter it. */
const lineOf = (reply: object): string =>
  JSON.stringify(reply).replace(
    /[^ -~]/g,
    (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** What answers each line of a client with a line, whatever it holds. `games` are by id. */
export function makeServer(games: ReadonlyMap<string, Game>): (line: string) => string {
  const tables = new Map<number, Table>();
  let opened = 0;

  function answer(request: Request): object {
    if (request.op === 'open') {
      const table = openTable(request, games);
      tables.set(++opened, table);
      return { env: opened, protocol: PROTOCOL_VERSION, ...table.facts };
    }
    const table = tables.get(request.env);
    if (!table) throw new CliError(`No environment ${request.env} is open: see "open"`);
    switch (request.op) {
      case 'reset':
        return table.reset(request.seed);
      case 'step':
        return table.step(request.action);
      case 'observe':
        return table.observe(request.side);
      case 'actions':
        return table.actions();
      case 'board':
        return table.board();
      case 'close':
        return { closed: tables.delete(request.env) };
    }
  }

  return (line) => {
    let id: unknown;
    try {
      const value = parseLine(line);
      if (isRecord(value) && typeof value.id !== 'object') id = value.id;
      return lineOf({ id, ...answer(parseRequest(value)) });
    } catch (error) {
      return lineOf({ id, error: errorOf(error) });
    }
  };
}
