import { lstatSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname } from 'node:path';
import { CliError } from '../errors.js';
import { writeFile } from '../files.js';
import { freeName, isTaken } from '../free-name.js';

function writeIn(folder: string, extension: string, text: string): string | undefined {
  const path = freeName(folder, 'hexfront-result', extension);
  try {
    writeFile(path, text, { overwrite: false });
    return path;
  } catch (error) {
    if (!(error instanceof CliError)) throw error;
    // Runs that lose one terminal all look for a name at the same moment.
    return isTaken(path) ? writeIn(folder, extension, text) : undefined;
  }
}

/**
 * Writes a result that could not go where it was meant to: beside the file that is in its way, or
 * else here, or else in the temporary folder. It gives the path, if any of them took it.
 */
export function rescue(text: string, extension: string, out?: string): string | undefined {
  // The folder of a device, such as /dev, is no place for it.
  const isFile = out !== undefined && isTaken(out) && lstatSync(out).isFile();
  for (const folder of [...(isFile ? [dirname(out)] : []), '.', tmpdir()]) {
    const path = writeIn(folder, extension, text);
    if (path !== undefined) return path;
  }
  return undefined;
}
