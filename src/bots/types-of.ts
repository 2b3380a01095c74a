import type { Game } from '../core/game.js';

/** The types of a game, read off the game itself: `Bot<TypesOf<typeof memoir44>>`. */
export interface TypesOf<G extends Game> {
  side: G['sides'][number];
  scenario: G['scenarios'][number];
  options: Parameters<G['createGame']>[1];
  state: ReturnType<G['createGame']>;
  view: ReturnType<G['playerView']>;
  action: ReturnType<G['legalActions']>[number];
  outcome: NonNullable<ReturnType<G['outcome']>>;
}
