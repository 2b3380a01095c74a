import type { Action } from '../../memoir44/actions.js';
import type { Outlook } from './outlook.js';

const FIXED: Partial<Record<Action['type'], number>> = {
  'end-orders': 0, 'end-moves': 0, 'end-battles': 0, 'end-targets': 0, hold: 0, decline: 0,
  ambush: 1, 'battle-back': 1, exit: 1, sabotage: 0.6, 'remove-wire': 0.05, 'clear-mines': 0.08,
  'remove-road-block': 0.03, 'seal-cave': 0.2, recover: 0.2, treat: 0.2, join: 0.1,
};

export function scoreExtra(_: () => Outlook, action: Action): number {
  return FIXED[action.type] ?? -0.01;
}
