import { closeSync, openSync, readSync } from 'node:fs';
import { HexfrontError } from '../core/errors.js';
import { LARGEST_FILE } from '../core/json.js';
import { CliError } from './errors.js';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file',
  ENOTDIR: 'There is no such file',
  EISDIR: 'This is a folder, not a file',
  EACCES: 'You may not read this file',
  ENAMETOOLONG: 'The name is too long',
};

/** One byte past the limit is enough for a parser to refuse a file, even an endless one. */
function readUpToLimit(path: string): Uint8Array {
  const bytes = new Uint8Array(LARGEST_FILE + 1);
  const file = openSync(path, 'r');
  try {
    let length = 0;
    while (length < bytes.length) {
      const read = readSync(file, bytes, length, bytes.length - length, null);
      if (read === 0) break;
      length += read;
    }
    return bytes.subarray(0, length);
  } finally {
    closeSync(file);
  }
}

function causeOf(error: unknown): string {
  if (error instanceof HexfrontError) return error.message;
  const { code } = error as NodeJS.ErrnoException;
  if (code === undefined) throw error;
  return CAUSES[code] ?? `The file cannot be read (${code})`;
}

/** Reads a file with one of the library's parsers. Any fault is reported with the file's name. */
export function parseFile<T>(path: string, parse: (bytes: Uint8Array) => T): T {
  try {
    return parse(readUpToLimit(path));
  } catch (error) {
    throw new CliError(`${path}: ${causeOf(error)}`);
  }
}
