import type { Game } from '../../core/game.js';
import { FULDA } from '../games/fulda.js';
import { MEMOIR44 } from '../games/memoir44.js';
import { loadPaths, moduleAt } from '../lab/modules.js';
import { importRules, rulebookOf } from '../lab/own-rules.js';

/** By id, each game with those rules of `--load` that are for it. */
export async function loadGames(load: string | undefined): Promise<ReadonlyMap<string, Game>> {
  const own = await importRules(loadPaths(load).map(moduleAt));
  const games = new Map<string, Game>();
  for (const description of [MEMOIR44, FULDA]) {
    const its = own.filter(({ rule }) => (rule.game === FULDA.id) === (description === FULDA));
    games.set(description.id, (await rulebookOf(description, its)).game);
  }
  return games;
}
