import { HexfrontError } from '../../core/errors.js';
import { quote } from '../../core/suggest.js';
import * as everyRule from '../../memoir44/all-rules.js';
import type { AnyDefinition } from '../../memoir44/custom/define-rule.js';
import { findCatalogue } from '../../memoir44/game/bare.js';
import type { Catalogue } from '../../memoir44/game/catalogue.js';
import { partsOf, type Rule, type RuleParts } from '../../memoir44/rules/rule.js';
import type { Position } from '../../memoir44/state.js';
import { WHOLE_CATALOGUE } from '../../memoir44/whole-game.js';

export type Contents = Catalogue['contents'];

/** The catalogue of the `game` in a caller's options. The default is the whole game's. */
export function catalogueOf(game: unknown): Catalogue {
  const catalogue = game === undefined ? WHOLE_CATALOGUE : findCatalogue(game);
  if (catalogue) return catalogue;
  const message = `Expected a game from createMemoir44, but found ${quote(game)}`;
  throw new HexfrontError('invalid-argument', message, 'options.game');
}

/** Throws if a position was played with a rule that the game lacks. */
export function requireRules({ contents }: Catalogue, position: Position): void {
  const ids: unknown = (position as Partial<Position> | undefined)?.houseRules;
  const missing = Array.isArray(ids)
    ? (ids as string[]).find((id) => !contents.rules.has(id))
    : undefined;
  if (missing === undefined) return;
  throw new HexfrontError(
    'unknown-rule',
    `This position needs the rule ${quote(missing)}. Pass the game that has it: { game }`,
  );
}

const LIBRARY = new Map(Object.values<Rule>(everyRule).map((rule) => [rule.id, partsOf(rule)]));

/** One of the library's rules. The words of any game can name them all, for a list to choose from. */
export const libraryRule = (id: string): RuleParts | undefined => LIBRARY.get(id);

/** A game's rules that are not the library's. In a game without that rule, one may have its id. */
export const ownRulesOf = ({ rules }: Contents): AnyDefinition[] =>
  [...rules.values()].flatMap((rule) =>
    libraryRule(rule.id) === rule || !rule.definition ? [] : (rule.definition as AnyDefinition),
  );
