import { HexfrontError } from '../../core/errors.js';
import type { Game, GameTypes } from '../../core/game.js';
import { memoirAdviser } from '../memoir44/adviser.js';
import type { Adviser } from './adviser.js';
import { fuldaAdviser } from './fulda.js';

/** A game is known by its sides, so that a wrapper round it will do as well. */
export function adviserFor<T extends GameTypes>(game: Game, caller: string): Adviser<T> {
  const side = (game as Partial<Game> | undefined)?.sides?.[0];
  if (side === 'allies' || side === 'axis') return memoirAdviser as unknown as Adviser<T>;
  if (side === 'nato' || side === 'pact') return fuldaAdviser(game) as unknown as Adviser<T>;
  throw new HexfrontError('invalid-argument', `${caller} needs a game: memoir44 or fulda`);
}
