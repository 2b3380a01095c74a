import type { Hex } from '../../core/hex.js';
import type { Side } from '../../fulda/side.js';
import type { Action } from '../../fulda/tactics/actions.js';
import type { Decision } from '../../fulda/tactics/describe/decision-types.js';
import { decisionIn } from '../../fulda/tactics/describe/decision.js';
import { readField } from '../../fulda/tactics/play.js';
import type { Rulebook } from '../../fulda/tactics/rulebook.js';
import type { Field } from '../../fulda/tactics/rules/field.js';
import type { SupportKind } from '../../fulda/tactics/scenario/values.js';
import { campOf, NONE, type View } from '../../fulda/tactics/state.js';
import type { Place } from '../../fulda/tactics/town/town.js';
import { NEVER, scoreInActivation } from './activation.js';
import { scoreCard } from './cards.js';
import { FAR } from './distances.js';
import { fightsFor } from './fights.js';
import type { Foresight } from './foresight.js';
import { turnsLeft } from './goals.js';
import { opportunityWorth, shiftWorth, withdrawalWorth } from './reactions.js';
import { scoreCounter, scoreDeployment } from './set-up.js';
import { callWorth, strikeWorth } from './support.js';
import { busyBlocks, urgency } from './urgency.js';

type Judge = (action: Action) => number;

/** The OSL for which a 3D action is requested, and for which it is still let land a turn later. */
const WORTH_A_CALL = 1.8;
const WORTH_LANDING = 0.5;

/** The judge of a reaction, or of what follows a fight; `null` for any other decision. */
function judgeReaction(field: Field, side: Side, asked: Decision | null): Judge | null {
  const { blocks } = field.state;
  switch (asked?.type) {
    case 'opportunity': {
      const fights = fightsFor(field, side);
      return (action) =>
        action.type === 'opportunity-fire'
          ? opportunityWorth(field, fights, action, asked.at.place)
          : 0;
    }
    case 'withdrawal': {
      const [attacker, block] = [blocks[asked.attacker.id]!, blocks[asked.block.id]!];
      const worth = withdrawalWorth(field, fightsFor(field, side), attacker, block, asked.mode);
      return (action) => (action.type === 'withdraw' ? worth(action.to) : 0);
    }
    case 'advance':
    case 'fall-back':
    case 'bail-out': {
      const worth = shiftWorth(field, fightsFor(field, side), blocks[asked.block.id]!);
      return (action) =>
        action.type === 'advance' ? worth(asked.at.place) : 'to' in action ? worth(action.to) : 0;
    }
    default:
      return null;
  }
}

/** The judge of the set-up, the initial phase, and the choice of forces, cards and blocks. */
function judgeOrders(field: Field, side: Side, asked: Decision | null): Judge {
  const { blocks } = field.state;
  const deployments: ((place: Place) => number)[] = [];
  const strikes: Partial<Record<SupportKind, (cell: Hex) => number>> = {};
  const strikeOf = (kind: SupportKind) => (strikes[kind] ??= strikeWorth(field, side, kind));
  let counters: ((place: Place) => number) | undefined;
  return (action) => {
    switch (action.type) {
      case 'deploy':
        return (deployments[action.block] ??= scoreDeployment(field, blocks[action.block]!))(
          action.place,
        );
      case 'embark':
        return field.plan.defender === side ? -FAR : FAR;
      case 'place-counter':
        return action.kind ? 1 : (counters ??= scoreCounter(field, side))(action.place);
      case 'begin-impulse':
        return 1 + (action.withCommander ? 1 : 0) + busyBlocks(field, action.force).length / 10;
      case 'activate':
        return urgency(field, blocks[action.block]!);
      case 'play-card':
        return scoreCard(field, side, action);
      case 'counter-attack':
      case 'go-first':
        return 1;
      case 'go-second':
        // Only the position at the end counts, so the last word is worth more than the first shot.
        return turnsLeft(field) === 1 ? 2 : 0;
      case 'call-support': {
        // An opening request would be fired blind, and one of the last turn would never land.
        if (action.block === NONE || turnsLeft(field) === 1) return NEVER;
        const worth = callWorth(field, blocks[action.block]!, action.kind, strikeOf(action.kind));
        return worth - (turnsLeft(field) > 3 ? WORTH_A_CALL : WORTH_LANDING);
      }
      case 'aim-support':
        return asked && 'support' in asked && asked.support
          ? strikeOf(asked.support)(action.cell)
          : 0;
      case 'cancel-support':
        return WORTH_LANDING;
      case 'transfer':
      case 'shift-counter':
        return NEVER;
      default:
        return 0;
    }
  };
}

/** How good each action looks to the side whose view it is. With foresight, it searches each move. */
export function judgeFulda(book: Rulebook, view: View, foresight?: Foresight): Judge {
  const field = readField(book, view);
  const asked = decisionIn(field);
  const { activation } = campOf(field.state, view.viewer);
  if (activation && asked?.type === 'impulse') {
    const block = field.state.blocks[activation.block]!;
    return scoreInActivation({ field, block, activation }, foresight);
  }
  return judgeReaction(field, view.viewer, asked) ?? judgeOrders(field, view.viewer, asked);
}
