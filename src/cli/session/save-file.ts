import { readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { resolve } from 'node:path';
import { CliError } from '../errors.js';
import { parseFile, replaceFile, writeFile } from '../files.js';
import { freeName, isTaken } from '../free-name.js';
import { makeSessionJson, parseSession, type Session } from './session.js';

/** A file that holds this game, and what it held when it was last read or written. */
export interface SaveFile {
  readonly path: string;
  readonly contents: Uint8Array;
}

export const openSession = (path: string): { session: Session; file: SaveFile } =>
  parseFile(path, (contents) => ({ session: parseSession(contents), file: { path, contents } }));

/** Whether the file at a path is this game's, and nobody has changed it since. */
function isOurs(path: string, file: SaveFile | null): boolean {
  if (!file || resolve(path) !== resolve(file.path)) return false;
  try {
    return readFileSync(path).equals(file.contents);
  } catch {
    return false;
  }
}

/** Writes the session to a new file or over `last`. It never overwrites anything else. */
export function saveSession(session: Session, path: string, last: SaveFile | null): SaveFile {
  const text = makeSessionJson(session);
  if (isOurs(path, last)) replaceFile(path, text);
  else if (isTaken(path)) {
    throw new CliError(`${path}: It already exists, and is not this game's last save`);
  } else writeFile(path, text, { overwrite: false });
  return { path, contents: Buffer.from(text) };
}

const freeSaveName = (folder: string): string => freeName(folder, 'hexfront-save', 'json');

/** Saves to the game's file or, so that nothing is lost, to a new one here or in the temporary folder. */
export function saveSomewhere(
  session: Session,
  last: SaveFile | null,
  report: (line: string) => void,
): SaveFile {
  for (const choose of [() => last?.path, () => freeSaveName('.')]) {
    const path = choose();
    try {
      if (path !== undefined) return saveSession(session, path, last);
    } catch (error) {
      if (!(error instanceof CliError)) throw error;
      report(error.message);
    }
  }
  return saveSession(session, freeSaveName(tmpdir()), last);
}
