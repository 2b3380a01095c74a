// What the lab needs to know of the house rules of either game.
import type { Game, GameTypes } from '../core/game.js';
import { writtenChoice, type Chosen } from '../core/rules/choice.js';
import { findCatalogue } from '../memoir44/game/bare.js';

/** The house rules of a game in progress. */
export function chosenIn(state: GameTypes['state']): Chosen {
  const { houseRules = [], settings } = state as Partial<Chosen>;
  return { houseRules, settings };
}

/** Those of the chosen rules that pass a test, with their settings. */
export const narrowed = (chosen: Chosen, keeps: (id: string) => boolean): Chosen => ({
  ...chosen,
  houseRules: chosen.houseRules.filter(keeps),
});

/** The same options of `createGame`, with other house rules. */
export const withRules = (options: unknown, chosen: Chosen): unknown => ({
  ...(options as object | undefined),
  houseRules: writtenChoice(chosen),
});

interface KnowsRelevance {
  relevantRules?(scenario: unknown, choice: unknown): readonly string[];
}

/** The chosen rules that can come into play in a scenario: all of them, if the game cannot tell. */
export const relevantIds = (game: Game, scenario: unknown, chosen: Chosen): readonly string[] =>
  (game as KnowsRelevance).relevantRules?.(scenario, writtenChoice(chosen)) ?? chosen.houseRules;

/** The types of action that these rules add to the game. Fulda's rules add none. */
export function ownActionTypes(game: Game, ids: readonly string[]): ReadonlySet<string> {
  const rules = findCatalogue(game)?.contents.rules;
  return new Set(ids.flatMap((id) => Object.keys(rules?.get(id)?.actions ?? {})));
}
