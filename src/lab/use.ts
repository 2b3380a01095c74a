import type { GameResult } from '../bots/arena.js';
import type { Game, GameTypes } from '../core/game.js';
import { chosenIn, narrowed, ownActionTypes, relevantIds, withRules } from './rules.js';
import { courseOf, departs, type Start } from './shadow.js';

/** How much a house rule came into play, in one game or in many. */
export interface RuleUse {
  /** Its id. For rules that were measured together, their ids with commas between. */
  readonly rule: string;
  /** The games in which it was in force. */
  readonly games: number;
  /** Those that would have gone otherwise without it, with the same choices and dice. */
  readonly changed: number;
  /** The decisions at which an action of its own was legal. */
  readonly offered: number;
  /** Those at which one was taken. */
  readonly taken: number;
}

/** A use in some games of one variant on one scenario. */
export interface PlacedUse extends RuleUse {
  readonly variant: number;
  readonly scenario: number;
}

/** Which of a game's house rules to measure. */
export type Measured = 'each' | 'together' | 'none';

/** How much the house rules came into play in a game that was played from this start. */
export function usesIn(
  game: Game,
  start: Start,
  { state, actions }: GameResult<GameTypes>,
  measured: Measured,
): RuleUse[] {
  const chosen = chosenIn(state);
  const { houseRules } = chosen;
  if (measured === 'none' || houseRules.length === 0) return [];
  const course = courseOf(game, start, actions);
  const relevant = relevantIds(game, start.scenario, chosen);
  return (measured === 'each' ? houseRules.map((id) => [id]) : [houseRules]).map((ids) => {
    const use = { rule: ids.join(','), games: 1, changed: 0, offered: 0, taken: 0 };
    if (!ids.some((id) => relevant.includes(id))) return use;
    const own = ownActionTypes(game, ids);
    for (const { legal, taken } of own.size > 0 ? course.moments : []) {
      if (legal.some(({ type }) => own.has(type))) use.offered++;
      if (own.has(taken.type)) use.taken++;
    }
    const options = withRules(
      start.options,
      narrowed(chosen, (id) => !ids.includes(id)),
    );
    use.changed = Number(use.taken > 0 || departs(game, { ...start, options }, course, own));
    return use;
  });
}

/** Adds a use to the total that is kept under a key. */
export function addUse<Use extends RuleUse>(totals: Map<string, Use>, key: string, use: Use): void {
  const total = totals.get(key);
  const sum = (count: Exclude<keyof RuleUse, 'rule'>): number => use[count] + (total?.[count] ?? 0);
  totals.set(key, {
    ...use,
    games: sum('games'),
    changed: sum('changed'),
    offered: sum('offered'),
    taken: sum('taken'),
  });
}

/** The totals, in the order of their keys, so that the order of the games does not show. */
export const inKeyOrder = <Use>(totals: ReadonlyMap<string, Use>): Use[] =>
  [...totals.keys()].sort().map((key) => totals.get(key)!);
