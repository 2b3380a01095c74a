import type { Game } from '../game.js';
import { createRng } from '../rng.js';
import { FIRST_REVISION } from '../rules/revision.js';
import type { GameRecord } from './record.js';

/**
 * The options that start a record's game again, under the rules that it was played with. Only a
 * game knows its options and whether it has revisions, so one is started and thrown away.
 */
export function optionsToReplay(game: Game, record: GameRecord): unknown {
  const { scenario, options, revision = FIRST_REVISION } = record;
  const today = game.createGame(scenario, options, createRng(0)).revision ?? FIRST_REVISION;
  if (today === revision) return options;
  const revised = { ...(options as object), revision };
  game.createGame(scenario, revised, createRng(0));
  return revised;
}
