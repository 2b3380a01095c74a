import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  openSync,
  readSync,
  realpathSync,
  rmSync,
  statSync,
} from 'node:fs';
import { HexfrontError } from '../core/errors.js';
import { LARGEST_FILE } from '../core/json.js';
import { CliError, FAILED } from './errors.js';
import { createWhole, fileBehind, overwriteWhole, replaceWhole } from './whole-file.js';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file',
  ENOTDIR: 'There is no such file',
  EISDIR: 'This is a folder, not a file',
  EACCES: 'You may not read it',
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

const WRITE_CAUSES: Readonly<Record<string, string>> = {
  ...CAUSES,
  EEXIST: 'It already exists. Add --force to overwrite it',
  ENOENT: 'There is no such folder',
  ENOTDIR: 'There is no such folder',
  EACCES: 'You may not write there',
  ENOSPC: 'The disk is full',
};

/** Why reading failed, in words. A fault of our own is thrown on. */
export function causeOf(error: unknown): string {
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
    throw new CliError(`${path}: ${causeOf(error)}`, FAILED, { cause: error });
  }
}

/** Does some writing. Any fault is reported with the file's name. */
function writing(path: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === undefined) throw error;
    throw new CliError(`${path}: ${WRITE_CAUSES[code] ?? `The file cannot be written (${code})`}`);
  }
}

/** Writes all of the text, or leaves the path as it was. */
export function writeFile(path: string, text: string, { overwrite }: { overwrite: boolean }): void {
  writing(path, () => (overwrite ? overwriteWhole : createWhole)(path, text));
}

/** Replaces a file in one step or not at all, so that even a crash leaves the old one whole. */
export function replaceFile(path: string, text: string): void {
  writing(path, () => replaceWhole(realpathSync(path), text));
}

/** Finds a bad path before the work is done, and leaves what is there as it was. */
export function checkWritable(path: string, { overwrite }: { overwrite: boolean }): void {
  writing(path, () => {
    if (overwrite && existsSync(path)) {
      if (statSync(path).isDirectory()) throw new CliError(`${path}: ${CAUSES.EISDIR}`);
      return accessSync(path, constants.W_OK);
    }
    const file = overwrite ? (fileBehind(path) ?? path) : path;
    createWhole(file, '');
    rmSync(file);
  });
}
