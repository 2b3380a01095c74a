// The user's own code: files of rules and of bots, which every thread imports for itself.
import { createHash } from 'node:crypto';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { CliError, misuse } from '../errors.js';
import { parseFile } from '../files.js';

/** A file of the user's, with a hash that tells whether two machines had the same. */
export interface Module {
  readonly path: string;
  readonly digest: string;
}

export const digestOf = (data: string | Uint8Array): string =>
  createHash('sha256').update(data).digest('hex');

/** Whether a name in `--bots` is a file's. */
export const isModulePath = (name: string): boolean => /[/\\]|\.[cm]?[jt]s$/.test(name);

export function moduleAt(path: string): Module {
  return { path, digest: parseFile(path, digestOf) };
}

/** The paths in the value of `--load`. */
export function loadPaths(text: string | undefined): string[] {
  const paths = text?.split(',').map((path) => path.trim()) ?? [];
  if (paths.includes('')) throw misuse('--load takes files, with a comma between each two');
  return [...new Set(paths)];
}

/** Runs some of a module's code. Whatever it throws is reported with the file's name. */
export async function blaming<T>(path: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    throw new CliError(`${path}: ${cause}`, undefined, { cause: error });
  }
}

export async function exportsOf({ path, digest }: Module): Promise<Record<string, unknown>> {
  if (moduleAt(path).digest !== digest) throw new CliError(`${path}: It changed during the run`);
  const url = pathToFileURL(resolve(path)).href;
  return blaming(path, () => import(url) as Promise<Record<string, unknown>>);
}
