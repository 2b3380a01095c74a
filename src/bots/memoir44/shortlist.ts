import type { Action } from '../../memoir44/actions.js';
import type { View } from '../../memoir44/state.js';
import { ordersLeft } from '../../memoir44/turn/quotas.js';
import type { Rated } from '../search/adviser.js';
import type { HintsInForce } from './hints-in-force.js';

/** An action that looks worse than the best by more than this is not worth a rollout. */
const HOPELESS = 0.3;
const HOPELESS_FOR: Partial<Record<Action['type'], number>> = { 'play-card': 0.7, attack: 0.15 };

/** Decisions that are as good as forced, or whose effect lies beyond a rollout. */
const UNSEARCHED: readonly Action['type'][] = ['discard', 'strike'];

/** Leaves out the rivals that would only do the same things in another order. */
function realRivals(
  { command, orders }: View,
  best: Action,
  rest: Rated<Action>[],
): Rated<Action>[] {
  if (best.type === 'move')
    return rest.filter(({ action }) => action.type !== 'move' || action.unit === best.unit);
  if (best.type === 'attack') return rest.filter(({ action }) => action.type !== 'end-battles');
  if (best.type !== 'order' || !command) return rest;
  const room = ordersLeft(command.quotas, orders, (1 << command.quotas.length) - 1);
  return rest.filter(({ action }) => action.type === 'order').slice(Math.max(0, room - 1));
}

/** The actions to try, out of all of them from the best down. */
export function shortlist(
  view: View,
  { unsearched }: HintsInForce,
  [best, ...rest]: readonly Rated<Action>[],
): Rated<Action>[] {
  const { action, score } = best!;
  if (UNSEARCHED.includes(action.type) || unsearched.has(action.type)) return [best!];
  const least = score - (HOPELESS_FOR[action.type] ?? HOPELESS);
  return [best!, ...realRivals(view, action, rest).filter((rival) => rival.score >= least)];
}
