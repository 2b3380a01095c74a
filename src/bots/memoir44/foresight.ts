import type { Rng } from '../../core/rng.js';
import { cloneState } from '../../memoir44/clone.js';
import { performAction } from '../../memoir44/game/fields.js';
import type { Field } from '../../memoir44/rules/field.js';
import type { AnyAction } from '../../memoir44/rules/terms.js';

/** Made once, since a search throws it often and never reads its stack. */
const CHANCE_NEEDED = new Error('The result depends on chance');

const NO_LUCK: Rng = {
  int() {
    throw CHANCE_NEEDED;
  },
};

/** The field after a legal action, on a copy; `null` if a roll or a draw comes into it. */
export function foresee(field: Field, action: AnyAction): Field | null {
  const next = { ...field, state: cloneState(field.state), rng: NO_LUCK };
  try {
    performAction(next, action);
  } catch (error) {
    if (error !== CHANCE_NEEDED) throw error;
    if (!next.state.outcome) return null;
  }
  return next;
}
