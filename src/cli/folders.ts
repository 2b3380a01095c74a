import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { causeOf } from './files.js';

/** A path to check. It has a `fault` if it is a folder that gave nothing. */
export interface Found {
  readonly path: string;
  /** It was only met in a folder, and its name does not say that it is a scenario. */
  readonly mayBeOther?: boolean;
  readonly fault?: string;
}

/** What is at a path, links followed. Whoever reads a missing one will say so. */
function statOf(path: string) {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

const isHidden = (name: string): boolean => name.startsWith('.') || name === 'node_modules';

function walk(folder: string): Found[] {
  let entries;
  try {
    entries = readdirSync(folder, { withFileTypes: true });
  } catch (error) {
    return [{ path: folder, fault: causeOf(error) }];
  }
  return entries
    .filter(({ name }) => !isHidden(name))
    .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      // A link to a folder is not followed, for it may lead in a circle.
      if (entry.isDirectory()) return walk(path);
      const isWanted = /\.(m44|json)$/i.test(path) && statOf(path)?.isFile() !== false;
      return isWanted ? [{ path, mayBeOther: /\.json$/i.test(path) }] : [];
    });
}

/** The file that an operand names, or the `.m44` and `.json` files in and below that folder. */
export function filesAt(path: string): Found[] {
  if (!statOf(path)?.isDirectory()) return [{ path }];
  const found = walk(path);
  return found.length > 0 ? found : [{ path, fault: 'The folder has no .m44 or .json file' }];
}
