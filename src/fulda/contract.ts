import type { Game } from '../core/game.js';
import * as api from './index.js';

/** The types of Fulda 1985, for code that is written against `Game`. */
export interface FuldaTypes {
  /** Who plays. */
  side: api.Side;
  /** What a battle starts from. */
  scenario: api.Scenario;
  /** How it is played. */
  options: api.GameOptions;
  /** A whole battle. */
  state: api.State;
  /** What one side may know of it. */
  view: api.View;
  /** One decision. */
  action: api.Action;
  /** How it ended. */
  outcome: api.Outcome;
}

/** The compiler checks here that the module keeps the contract. */
export const game: Game<FuldaTypes> = api;
