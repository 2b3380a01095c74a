import { DECLINE } from '../actions.js';
import { removeCard, type CardId } from '../cards.js';
import type { AttackKind } from '../events.js';
import { actorWith, emit, schedule, type Field } from '../rules/field.js';
import { defineHandler } from '../rules/handler.js';
import type { Side } from '../side.js';
import { isOnBoard, playerOf, type Unit, type UnitId } from '../state.js';
import { makeAttack, type Attack } from './attack.js';
import { scheduleStrike } from './battle.js';
import { NOT_HELD } from './cards.js';
import { attackRefusal } from './fire.js';

export interface Ambush {
  readonly type: 'ambush';
  readonly side: Side;
  readonly defender: UnitId;
  readonly attacker: UnitId;
}

/** The attack with which a defender would answer its attacker. */
export function answerOf(
  field: Field,
  kind: AttackKind,
  { defender, attacker }: Pick<Ambush, 'defender' | 'attacker'>,
): Attack {
  const { units } = field.state;
  return makeAttack(field, kind, actorWith(field, units[defender]!, null), units[attacker]!);
}

function countAmbushes(cards: readonly CardId[]): number {
  let count = 0;
  for (let i = 0; i < cards.length; i++) if (cards[i] === 'ambush') count++;
  return count;
}

/** Whether a side could hold an Ambush, for all that both players have seen. */
function couldHoldAmbush(field: Field, side: Side): boolean {
  const { state } = field;
  const { hand } = playerOf(state, side);
  if (state.skipEmptyAmbush) return hand.includes('ambush');
  const seen = countAmbushes(state.discards) + countAmbushes(state.removed);
  return hand.length > 0 && seen < countAmbushes(field.rules.allCards(field));
}

export function offerAmbush(field: Field, defender: Unit, attacker: Unit): void {
  const { side } = defender;
  if (!couldHoldAmbush(field, side)) return;
  if (attackRefusal(makeAttack(field, 'ambush', actorWith(field, defender, null), attacker)))
    return;
  schedule<Ambush>(field, { type: 'ambush', side, defender: defender.id, attacker: attacker.id });
}

export const ambushHandler = defineHandler<Ambush>({
  type: 'ambush',
  fields: (is) => ({ side: is.side, defender: is.unit, attacker: is.unit }),
  pass: DECLINE,
  // A defender without the card is asked too: not asking would tell the attacker.
  waits: ({ state }, { defender }) => isOnBoard(state.units[defender]!),
  options({ state }, { side }, out) {
    if (playerOf(state, side).hand.includes('ambush')) out.push({ type: 'ambush' });
  },
  perform(field, { side, defender, attacker }) {
    const { state } = field;
    const player = playerOf(state, side);
    removeCard(player.hand, 'ambush');
    player.owed++;
    field.rules.discard(field, side, 'ambush');
    emit(field, { type: 'card-played', side, card: 'ambush', as: 'ambush', section: null });
    scheduleStrike(field, 'ambush', state.units[defender]!, state.units[attacker]!);
  },
  refuse: (_field, _pending, action) => (action.type === 'ambush' ? NOT_HELD : null),
});
