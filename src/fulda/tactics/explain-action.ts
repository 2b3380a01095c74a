import { isFlatAction } from '../../core/actions.js';
import { IllegalActionError } from '../../core/errors.js';
import type { Action } from './actions.js';
import type { PendingOf } from './pending.js';
import { checkAction, toAct } from './play.js';
import { explainAttack, type AttackExplanation } from './queries.js';
import type { BlockId } from './scenario/plan-types.js';
import { campOf, type State, type View } from './state.js';

const DUELS = ['fire', 'assault', 'opportunity-fire'] as const;

const startsDuel = (action: Action): action is Extract<Action, { type: (typeof DUELS)[number] }> =>
  DUELS.some((type) => type === action.type);

/**
 * The duel that an action would start, in a list that is empty for most. Against a block that the
 * view cannot tell, it has a `refusal` in the place of odds.
 *
 * @throws `IllegalActionError` for an attack that is not legal, and for a malformed action.
 */
export function explainAction(state: State | View, action: Action): AttackExplanation[] {
  const refuseIfIllegal = (): void => {
    const refusal = checkAction(state, action);
    if (refusal) throw new IllegalActionError(refusal);
  };
  if (!isFlatAction(action)) refuseIfIllegal();
  if (!startsDuel(action)) return [];
  refuseIfIllegal();

  const placeOf = (block: BlockId) => state.blocks.find(({ id }) => id === block)!.place;
  if (action.type === 'opportunity-fire') {
    const { place } = state.pending.at(-1) as PendingOf<'opportunity'>;
    return [explainAttack(state, placeOf(action.block), place, action.weapon)];
  }
  const { block } = campOf(state, toAct(state)!).activation!;
  const mode = action.type === 'fire' ? action.weapon : action.type;
  return [explainAttack(state, placeOf(block), action.place, mode)];
}
