import { randomUUID } from 'node:crypto';
import {
  closeSync,
  openSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { HexfrontError } from '../core/errors.js';
import { LARGEST_FILE } from '../core/json.js';
import { CliError, FAILED } from './errors.js';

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

export function writeFile(path: string, text: string, { overwrite }: { overwrite: boolean }): void {
  writing(path, () => writeFileSync(path, text, { flag: overwrite ? 'w' : 'wx' }));
}

/** Replaces a file in one step, so that a crash or a full disk leaves the old one whole. */
export function replaceFile(path: string, text: string): void {
  writing(path, () => {
    const target = realpathSync(path);
    const draft = `${target}.${randomUUID()}.tmp`;
    try {
      writeFileSync(draft, text, { flag: 'wx', mode: statSync(target).mode, flush: true });
      renameSync(draft, target);
    } finally {
      rmSync(draft, { force: true });
    }
  });
}
