import type { Action } from '../../memoir44/whole-types.js';
import { CARDS, type CardId } from '../../memoir44/cards.js';
import { actorOf, type Field } from '../../memoir44/rules/field.js';
import type { Side } from '../../memoir44/side.js';
import type { Pending, UnitId } from '../../memoir44/state.js';
import { makeAttack } from '../../memoir44/turn/attack.js';
import { cardBehind } from '../../memoir44/turn/orders.js';
import { quotasFor } from '../../memoir44/turn/quotas.js';
import type { Hex } from '../../core/hex.js';
import { attackWorth } from './blows.js';
import { cardJudge, orderWorth } from './commands.js';
import { hexesToGo, outlookOf, strikeWorth, worthAt, type Outlook } from './outlook.js';
import { extrasJudge } from './extras.js';

/** The least gain for which a unit leaves its hex. */
const INERTIA = 0.004;

/** A pending entry that is about one unit. */
interface About extends Pending {
  readonly unit: UnitId;
  readonly to: Hex;
  readonly overran?: boolean;
}

/** Strong cards are kept for a turn that suits them. */
export function thrift(card: CardId): number {
  const { sections, orders } = CARDS[card];
  return sections ? 0.02 * Math.min(4, orders * sections.length) : 0.08;
}

/**
 * How good each action looks to a side, in medals; an action that does nothing scores 0. It reads
 * only the board and the actions, so a view and a full state give the same scores. The field's
 * state must be a working copy.
 */
export function judgeMemoir(field: Field, side: Side): (action: Action) => number {
  const { state } = field;
  const pending = state.pending.at(-1) as About;
  let seen: Outlook | undefined;
  let cards: ReturnType<typeof cardJudge> | undefined;
  let extras: ReturnType<typeof extrasJudge> | undefined;
  const outlook = (): Outlook => (seen ??= outlookOf(field, side));
  const cardWorth: ReturnType<typeof cardJudge> = (card, as, section) =>
    (cards ??= cardJudge(outlook()))(card, as, section);
  const stays: number[] = [];

  function gainAt(id: UnitId, to: Hex, attacks: boolean): number {
    const actor = actorOf(field, state.units[id]!);
    const here = (stays[id] ??= worthAt(outlook(), actor, actor.unit.hex, attacks));
    return worthAt(outlook(), actor, to, attacks) - here - INERTIA;
  }

  return (action) => {
    switch (action.type) {
      case 'play-card':
        return cardWorth(action.card, action.as, action.section) - thrift(action.card);
      case 'commit-card':
        return cardWorth(action.card);
      case 'discard':
        return -cardWorth(action.card) - 3 * thrift(action.card);
      case 'order': {
        const unit = state.units[action.unit]!;
        const { command } = state;
        const card = command && cardBehind(command, quotasFor(field, unit, command.quotas));
        return 0.01 + orderWorth(outlook(), unit, card);
      }
      case 'order-on-the-move':
        return (
          0.002 +
          0.005 * Math.min(1, hexesToGo(outlook(), actorOf(field, state.units[action.unit]!)) / 10)
        );
      case 'move':
        return gainAt(action.unit, action.to, true);
      case 'press-on':
        return gainAt(action.unit, action.to, false);
      case 'attack': {
        const attacker = actorOf(field, state.units[action.unit]!);
        const kind = pending.type === 'overrun' ? 'overrun' : 'battle';
        const attack = makeAttack(field, kind, attacker, state.units[action.target]!);
        return 0.01 + attackWorth(attack);
      }
      case 'target':
      case 'strike': {
        const kind = state.command?.as === 'barrage' ? 'barrage' : 'air-power';
        const target = state.units[action.target]!;
        const company = field.board.neighbours[target.hex]!.filter(
          (hex) => (state.units[state.occupants[hex]!]?.side ?? side) !== side,
        );
        return (
          0.01 + strikeWorth(field, kind, target) * (kind === 'barrage' ? 1 : 1 + company.length)
        );
      }
      case 'retreat':
        return gainAt(pending.unit, action.to, false) - 0.03;
      case 'take-ground': {
        const { profile } = actorOf(field, state.units[pending.unit]!);
        const gain = gainAt(pending.unit, pending.to, false);
        if (!profile.overruns || pending.overran) return gain;
        const actor = actorOf(field, state.units[pending.unit]!);
        const order = field.rules.makeOrder(field, actor.unit, null);
        const fresh = { ...actor, order };
        return (
          gain +
          worthAt(outlook(), fresh, pending.to, true) -
          worthAt(outlook(), fresh, pending.to, false)
        );
      }
      case 'ambush':
        return 1;
      case 'remove-wire':
        return 0.05;
      case 'end-orders':
      case 'end-moves':
      case 'end-battles':
      case 'end-targets':
      case 'hold':
      case 'decline':
        return 0;
      default:
        return (extras ??= extrasJudge(outlook()))(action);
    }
  };
}
