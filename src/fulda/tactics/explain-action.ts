import { isFlatAction } from '../../core/actions.js';
import { IllegalActionError } from '../../core/errors.js';
import type { Action } from './actions.js';
import { explainDuel, noDuel, whyNoOdds, type AttackExplanation } from './explain-attack.js';
import type { PendingOf } from './pending.js';
import { checkAction, readField, toAct } from './play.js';
import { engagementOf, type Circumstances } from './rules/combat.js';
import { blockAt } from './rules/field.js';
import { asReaction, moverOf } from './rules/reactions.js';
import { campOf, type Block, type State, type View } from './state.js';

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

  const field = readField(state);
  const { blocks, pending } = field.state;
  const against = (attacker: Block, defender: Block, how: Circumstances): AttackExplanation[] => {
    const unknowable = whyNoOdds(field, attacker, defender);
    return [
      unknowable
        ? noDuel(defender.place, unknowable)
        : explainDuel(field, engagementOf(attacker, defender, how)),
    ];
  };
  // The blocks are not found by place, since one may be passing through a friend's.
  if (action.type === 'opportunity-fire') {
    const mover = moverOf(field, pending.at(-1) as PendingOf<'opportunity'>)!;
    return against(blocks[action.block]!, mover, asReaction(action.weapon));
  }
  const { block, spent } = campOf(field.state, toAct(state)!).activation!;
  const mode = action.type === 'fire' ? action.weapon : action.type;
  return against(blocks[block]!, blockAt(field, action.place)!, {
    mode,
    afterMoving: spent > 0,
    reaction: false,
  });
}
