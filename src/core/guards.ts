import { GAME_OVER } from './actions.js';
import { requireRng } from './chance.js';
import { isFrozen } from './commit.js';
import { HexfrontError, IllegalActionError } from './errors.js';
import type { Game } from './game.js';
import type { Rng } from './rng.js';
import { quote } from './suggest.js';

/** What a state and a view of any game have in common. */
interface Position {
  readonly viewer: string | null;
  readonly outcome: unknown;
}

export function refuseArgument(message: string): never {
  throw new HexfrontError('invalid-argument', message);
}

export function requireFullState({ viewer }: Position): void {
  if (viewer !== null) refuseArgument('This needs a full state, not a view: see sampleState');
}

export function requireView({ viewer }: Position, sides: readonly unknown[]): void {
  if (!sides.includes(viewer)) refuseArgument('sampleState needs a view: see playerView');
}

export function requireSide(side: unknown, sides: readonly unknown[]): void {
  if (sides.includes(side)) return;
  refuseArgument(`The side must be ${sides.map(quote).join(' or ')}, not ${quote(side)}`);
}

export function requireMutable(state: Position): void {
  if (isFrozen(state)) refuseArgument('step changes a state in place: give it a clone');
}

/** Throws unless `step` can play on in this state. */
export function requireSteppable(state: Position, rng: Rng): void {
  requireFullState(state);
  requireMutable(state);
  requireRng(rng);
  if (state.outcome) throw new IllegalActionError(GAME_OVER);
}

export function requireGame(game: Game): void {
  if (typeof (game as Partial<Game> | undefined)?.createGame === 'function') return;
  throw new HexfrontError(
    'invalid-argument',
    `Expected a game, such as memoir44 or fulda, but found ${quote(game)}`,
  );
}
