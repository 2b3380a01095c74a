import type { Plugin } from 'esbuild';
import { resolve } from 'node:path';

/**
 * Makes the rest of the package take each game from that game's own entry point. Left to itself,
 * esbuild fills a namespace by a call that no bundler can drop, which holds on to the whole game.
 */
export function gameEntries(games: Readonly<Record<string, string>>): Plugin {
  const names = new Map(Object.entries(games).map(([name, source]) => [resolve(source), name]));
  return {
    name: 'game-entries',
    setup(build) {
      const extension = build.initialOptions.outExtension?.['.js'] ?? '.js';
      build.onResolve({ filter: /^\..*\/index\.js$/ }, ({ path, resolveDir }) => {
        const name = names.get(resolve(resolveDir, path).replace(/js$/, 'ts'));
        return name === undefined ? undefined : { path: `./${name}${extension}`, external: true };
      });
    },
  };
}
