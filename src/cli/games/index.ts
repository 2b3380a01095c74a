import type { Arguments } from '../command.js';
import { misuse } from '../errors.js';
import type { GameDescription } from './description.js';
import { FULDA } from './fulda.js';
import { MEMOIR44 } from './memoir44.js';

export const GAMES: readonly GameDescription[] = [MEMOIR44, FULDA];

/** Refuses an option that belongs to another game, which would otherwise do nothing. */
export function refuseOthersOptions({ options }: Arguments, { id, title }: GameDescription): void {
  for (const other of GAMES.filter((game) => game.id !== id)) {
    const name = other.ownOptions.find((option) => options.has(option));
    if (name) throw misuse(`--${name} is for ${other.title}, not for ${title}`);
  }
}
