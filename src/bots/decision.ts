import { requireRng } from '../core/chance.js';
import { refuseArgument } from '../core/guards.js';
import type { Rng } from '../core/rng.js';

/** Refuses a choice that no bot could make. */
export function requireChoice(actions: readonly unknown[], rng: Rng): void {
  if (!Array.isArray(actions) || actions.length === 0)
    refuseArgument('A bot needs at least one action: see toAct and legalActions');
  requireRng(rng);
}

/** Also refuses one that a bot could make only by cheating. */
export function requireDecision(view: unknown, actions: readonly unknown[], rng: Rng): void {
  if (typeof (view as { viewer?: unknown } | undefined)?.viewer !== 'string')
    refuseArgument('A bot chooses from a view: see playerView');
  requireChoice(actions, rng);
}
