import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { brotliDecompressSync } from 'node:zlib';

const HERE = fileURLToPath(new URL('.', import.meta.url));

/** Each folder that a release has written, and a reader of its JSON files, compressed or not. */
export const releases = readdirSync(HERE, { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && entry.name !== 'writer')
  .map(({ name }) => ({
    name,
    folder: join(HERE, name),
    read(file) {
      const bytes = readFileSync(join(HERE, name, file));
      return JSON.parse((file.endsWith('.br') ? brotliDecompressSync(bytes) : bytes).toString());
    },
  }));

/** Some stored games use a user's rule, which the program of that name defines. */
export async function defineOwnRules() {
  for (const { folder } of releases) await import(join(folder, 'programs/own-rule.ts'));
}
