import { lstatSync } from 'node:fs';
import { join } from 'node:path';

/** A link takes a name even if it leads nowhere. */
export function isTaken(path: string): boolean {
  try {
    lstatSync(path);
    return true;
  } catch {
    return false;
  }
}

/** The first of `stem-1.extension`, `stem-2.extension` and so on that the folder does not hold. */
export function freeName(folder: string, stem: string, extension: string): string {
  for (let number = 1; ; number++) {
    const path = join(folder, `${stem}-${number}.${extension}`);
    if (!isTaken(path)) return path;
  }
}
