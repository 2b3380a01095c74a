import { findListed } from '../../core/actions.js';
import type { Hex } from '../../core/hex.js';
import type { BaseAction } from '../../memoir44/actions.js';
import { hasTerrain } from '../../memoir44/board/landscape.js';
import { questionIn } from '../../memoir44/queries/decision.js';
import { actorOf, type Field } from '../../memoir44/rules/field.js';
import type { AnyAction } from '../../memoir44/rules/terms.js';
import type { Side } from '../../memoir44/side.js';
import type { UnitId, View } from '../../memoir44/state.js';
import { makeAttack } from '../../memoir44/turn/attack.js';
import { cardBehind } from '../../memoir44/turn/orders.js';
import { quotasFor } from '../../memoir44/turn/quotas.js';
import { cardJudge, worthKeeping } from './card-worth.js';
import { hintsInForce } from './hints-in-force.js';
import { orderWorth } from './order-worth.js';
import { gainAt, outlookOf, strikeWorth, worthAt, worthInTurn, type Outlook } from './outlook.js';
import { scoreWithoutHint } from './public-hints.js';
import { sureWin } from './sure-win.js';
import { WEIGHTS } from './weights.js';

/** The score of an action that leads to a sure win: above anything that only may. */
const SURE_WIN = 100;

/** What a step back costs, besides the change of place. */
const GIVING_WAY = 0.03;

/** A unit that may hold its sandbags does so, unless it is down to its last figure. */
function retreatWorth(outlook: Outlook, id: UnitId, to: Hex): number {
  const { field } = outlook;
  const { hex, figures } = field.state.units[id]!;
  const gain = gainAt(outlook, id, to, false) - GIVING_WAY;
  // The best step stays the best, for a retreat that cannot be refused.
  return figures > 1 && hasTerrain(field, hex, 'sandbags')
    ? Math.min(gain, gain / 100 - GIVING_WAY)
    : gain;
}

/** A unit with a second good target waits, and can then turn to whichever the others have left. */
function attackScore(
  outlook: Outlook,
  kind: 'battle' | 'overrun',
  { unit, target }: Extract<BaseAction, { type: 'attack' }>,
): number {
  const { field, attackers } = outlook;
  const { units } = field.state;
  const attacker = actorOf(field, units[unit]!);
  const worthOf = (id: UnitId): number =>
    worthInTurn(outlook, makeAttack(field, kind, attacker, units[id]!));
  const worth = worthOf(target);
  let nextBest = 0;
  attackers.forEach((able, id) => {
    if (id !== target && able?.includes(unit)) nextBest = Math.max(nextBest, worthOf(id));
  });
  return worth - WEIGHTS.choice * Math.min(worth, nextBest);
}

/**
 * How good each action looks to a side, in medals; an action that does nothing scores 0. It reads
 * only the board and the actions, so a view and a full state give the same scores. The field's
 * state must be a working copy. A thorough judge tries each unit's moves before it gives an order,
 * and looks for a sure win.
 */
export function judgeMemoir(
  field: Field,
  side: Side,
  view: () => View,
  isThorough: boolean,
): (action: AnyAction) => number {
  const { state } = field;
  const asked = questionIn(state);
  const hints = hintsInForce(field.stack);
  const { scores, advice } = hints;
  const winning = isThorough ? sureWin(field, hints) : null;
  let seen: Outlook | undefined;
  let cards: ReturnType<typeof cardJudge> | undefined;
  const outlook = (): Outlook => (seen ??= outlookOf(field, side, advice, isThorough));
  const cardWorth: ReturnType<typeof cardJudge> = (card, as, section) =>
    (cards ??= cardJudge(outlook()))(card, as, section);

  return (given) => {
    if (winning && findListed([winning], given)) return SURE_WIN;
    const action = given as BaseAction;
    switch (action.type) {
      case 'play-card':
        return cardWorth(action.card, action.as, action.section) - worthKeeping(field, action.card);
      case 'discard':
        return -cardWorth(action.card) - 3 * worthKeeping(field, action.card);
      case 'order': {
        const unit = state.units[action.unit]!;
        const { command } = state;
        const card = command && cardBehind(command, quotasFor(field, unit, command.quotas));
        return 0.01 + orderWorth(outlook(), unit, card);
      }
      case 'move':
        return gainAt(outlook(), action.unit, action.to, true);
      case 'attack':
        return (
          0.01 + attackScore(outlook(), asked?.type === 'overrun' ? 'overrun' : 'battle', action)
        );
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
        return asked?.type === 'retreat' ? retreatWorth(outlook(), asked.unit, action.to) : 0;
      case 'take-ground': {
        if (asked?.type !== 'take-ground') return 0;
        const { profile } = actorOf(field, state.units[asked.unit]!);
        const gain = gainAt(outlook(), asked.unit, asked.to, false);
        if (!profile.overruns || asked.overran) return gain;
        const actor = actorOf(field, state.units[asked.unit]!);
        const order = field.rules.makeOrder(field, actor.unit, null);
        const fresh = { ...actor, order };
        return (
          gain +
          worthAt(outlook(), fresh, asked.to, true) -
          worthAt(outlook(), fresh, asked.to, false)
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
        action satisfies never;
        return (scores.get(given.type) ?? scoreWithoutHint)(given, outlook(), view);
    }
  };
}
