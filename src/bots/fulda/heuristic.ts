import type { Action } from '../../fulda/tactics/actions.js';
import type { Decision } from '../../fulda/tactics/describe/decision-types.js';
import { decisionIn } from '../../fulda/tactics/describe/decision.js';
import { readField } from '../../fulda/tactics/play.js';
import type { Rulebook } from '../../fulda/tactics/rulebook.js';
import type { Field } from '../../fulda/tactics/rules/field.js';
import { campOf, NONE, type Block, type View } from '../../fulda/tactics/state.js';
import type { Place } from '../../fulda/tactics/town/town.js';
import { NEVER, scoreInActivation } from './activation.js';
import { courseOf } from './course.js';
import { FAR } from './distances.js';
import { duelWorth } from './fights.js';
import { shelterFor } from './shelter.js';
import { callWorth, strikeWorth } from './support.js';
import { urgency } from './urgency.js';

/** The OSL for which a 3D action is requested, and for which it is still let land a turn later. */
const WORTH_A_CALL = 1.8;
const WORTH_LANDING = 0.9;

function scoreSetUp(field: Field, block: Block): (place: Place) => number {
  const { way } = courseOf(field, block);
  const shelter = shelterFor(field, block);
  return (place) => shelter(place) - way(place);
}

function scoreOutside(view: View, field: Field, asked: Decision | null, action: Action): number {
  const { blocks } = field.state;
  switch (action.type) {
    case 'embark':
      return field.plan.defender === view.viewer ? -FAR : FAR;
    case 'begin-impulse':
      return action.withCommander ? 2 : 1;
    case 'activate':
      return urgency(field, blocks[action.block]!);
    case 'play-card':
    case 'counter-attack':
    case 'go-first':
      return 10;
    case 'opportunity-fire':
      return asked?.type === 'opportunity'
        ? duelWorth(field, blocks[action.block]!, asked.at.place, action.weapon, 1) - 0.1
        : NEVER;
    case 'withdraw': {
      if (asked?.type !== 'withdrawal') return NEVER;
      const [attacker, block] = [blocks[asked.attacker.id]!, blocks[asked.block.id]!];
      const { places, way } = courseOf(field, block);
      const holds = places.length > 0 && way(block.place) === 0 && way(action.to) > 0;
      const threat = duelWorth(field, attacker, block.place, asked.mode, 1);
      return holds ? NEVER : threat - 0.8 + (way(block.place) - way(action.to)) / 20;
    }
    case 'advance': {
      if (asked?.type !== 'advance') return NEVER;
      const block = blocks[asked.block.id]!;
      const { way } = courseOf(field, block);
      return way(block.place) - way(asked.at.place);
    }
    case 'call-support':
      // An opening request would be fired blind.
      return action.block === NONE
        ? NEVER
        : callWorth(field, blocks[action.block]!, action.kind) - WORTH_A_CALL;
    case 'cancel-support':
      return WORTH_LANDING;
    case 'transfer':
    case 'shift-counter':
      return NEVER;
    default:
      return 0;
  }
}

/** How good each action looks to the side whose view it is. */
export function judgeFulda(book: Rulebook, view: View): (action: Action) => number {
  const field = readField(book, view);
  const { blocks } = field.state;
  const asked = decisionIn(field);
  const { activation } = campOf(field.state, view.viewer);
  if (activation && asked?.type === 'impulse')
    return scoreInActivation({ field, block: blocks[activation.block]!, activation });
  const strike = asked && 'support' in asked ? asked.support : null;
  const aim = strike && strikeWorth(field, view.viewer, strike);
  const setUps: ((place: Place) => number)[] = [];
  return (action) => {
    if (action.type === 'deploy')
      return (setUps[action.block] ??= scoreSetUp(field, blocks[action.block]!))(action.place);
    return aim && action.type === 'aim-support'
      ? aim(action.cell)
      : scoreOutside(view, field, asked, action);
  };
}
