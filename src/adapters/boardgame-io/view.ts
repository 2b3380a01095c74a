import { deepFreeze, sameJson } from '../../core/commit.js';
import { undrafted } from '../../core/drafts.js';
import { HexfrontError } from '../../core/errors.js';
import type { GameTypes } from '../../core/game.js';
import { isRecord } from '../../core/parse.js';
import type { MatchState } from './types.js';

/** More than a client plays at once. */
const MOST_SCENARIOS = 16;
let scenarios: readonly unknown[] = [];

/** The copy of a scenario that was seen first: its tables are cached by its identity. */
function firstCopyOf(scenario: unknown): unknown {
  const first = scenarios.find((known) => sameJson(known, scenario)) ?? scenario;
  scenarios = [first, ...scenarios.filter((known) => known !== first)].slice(0, MOST_SCENARIOS);
  return first;
}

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
