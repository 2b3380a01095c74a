import { isFlatAction } from '../../core/actions.js';
import { IllegalActionError } from '../../core/errors.js';
import type { Action } from './actions.js';
import { explainDuel, noDuel, whyNoOdds, type AttackExplanation } from './explain-attack.js';
import { foreseeNoEffect } from './no-effect.js';
import type { PendingOf } from './pending.js';
import { checkAction, readField, toAct } from './play.js';
import type { Rulebook } from './rulebook.js';
import { engagementOf, type Circumstances } from './rules/combat.js';
import { blockAt, type Field } from './rules/field.js';
import { asReaction, moverOf } from './rules/reactions.js';
import { campOf, type Block, type State, type View } from './state.js';

const DUELS = ['fire', 'assault', 'opportunity-fire'];

function explainEngagement(
  field: Field,
  attacker: Block,
  defender: Block,
  how: Circumstances,
): AttackExplanation {
  const unknowable = whyNoOdds(field, attacker, defender);
  if (unknowable)
    return {
      ...noDuel(defender.place, unknowable),
      ...foreseeNoEffect(field, attacker, how.mode, defender),
    };
  return explainDuel(field, engagementOf(attacker, defender, how));
}

function duelsOf(field: Field, action: Action): AttackExplanation[] {
  const { state } = field;
  switch (action.type) {
    case 'opportunity-fire': {
      // The mover is not found by its place, since it may be passing through a friend's.
      const mover = moverOf(field, state.pending.at(-1) as PendingOf<'opportunity'>)!;
      return [
        explainEngagement(field, state.blocks[action.block]!, mover, asReaction(action.weapon)),
      ];
    }
    case 'fire':
    case 'assault': {
      const { block, spent } = campOf(state, toAct(state)!).activation!;
      const mode = action.type === 'fire' ? action.weapon : action.type;
      const how: Circumstances = { mode, afterMoving: spent > 0, reaction: false };
      return [explainEngagement(field, state.blocks[block]!, blockAt(field, action.place)!, how)];
    }
    default:
      return [];
  }
}

export function explainAction(
  book: Rulebook,
  state: State | View,
  action: Action,
): AttackExplanation[] {
  if (isFlatAction(action) && !DUELS.includes(action.type)) return [];
  const refusal = checkAction(book, state, action);
  if (refusal) throw new IllegalActionError(refusal);
  return duelsOf(readField(book, state), action);
}
