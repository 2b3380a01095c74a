import { deepFreeze, isBranch } from '../../core/commit.js';
import { undrafted } from '../../core/drafts.js';
import { HexfrontError } from '../../core/errors.js';
import type { GameTypes } from '../../core/game.js';
import { knownScenarios } from '../../core/known-scenarios.js';
import { isRecord } from '../../core/parse.js';
import type { MatchState } from './types.js';

const known = knownScenarios(
  (scenario) => deepFreeze(scenario as { name: string }),
  () => false,
);

/** The copy of a scenario that was seen first, which the game then finds by its identity. */
const firstCopyOf = (scenario: unknown): unknown =>
  isBranch(scenario) ? known(scenario) : scenario;

const views = new WeakMap<object, object>();

/**
 * The view in a client's `G`, or `null` if it has none. It equals `G.view`, but is frozen and shares
 * its scenario with earlier views, so that queries and bots need not work out the map again after
 * each move. The same `G` gives the same object.
 */
export function viewOf<T extends GameTypes>(G: MatchState<T>): T['view'] | null {
  const view: unknown = undrafted((G as MatchState<T> | undefined)?.view);
  if (view === null) return null;
  if (!isRecord(view)) {
    throw new HexfrontError('invalid-argument', "Expected the G of a client's state");
  }
  if (!views.has(view)) {
    views.set(view, deepFreeze({ ...view, scenario: firstCopyOf(view.scenario) }));
  }
  return views.get(view) as T['view'];
}
