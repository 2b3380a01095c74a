import type { Game } from '../core/game.js';
import * as api from './index.js';

/** The types of Fulda 1985, for code that is written against `Game`. */
export interface FuldaTypes {
  side: api.Side;
  scenario: api.Scenario;
  options: api.GameOptions;
  state: api.State;
  view: api.View;
  action: api.Action;
  outcome: api.Outcome;
}

/** The compiler checks here that the module keeps the contract. */
export const game: Game<FuldaTypes> = api;
