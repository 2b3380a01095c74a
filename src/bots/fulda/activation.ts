import type { Action } from '../../fulda/tactics/actions.js';
import type { Acting } from '../../fulda/tactics/activation/acting.js';
import { isOutdoors, knownBlockAt } from '../../fulda/tactics/rules/field.js';
import { sees } from '../../fulda/tactics/rules/vision.js';
import { ep } from '../../fulda/tactics/town/measure.js';
import { courseOf, delayFor } from './course.js';
import { exposureOf, fightsFor } from './fights.js';
import type { Foresight } from './foresight.js';
import { turnsLeft } from './goals.js';
import { weighMoves } from './moves.js';
import { wantsLift } from './rides.js';
import { shelterFor } from './shelter.js';
import { WEIGHTS } from './weights.js';
import { breachWorth, workWorth } from './works.js';

/** An action that scores below the one that does nothing is never chosen. */
export const NEVER = -1000;

/** These are in OSL. */
const GET_AWAY = 90;
const CHARGE = 8;
/** A ride, over the best walk. */
const LIFT = 0.5;
const DISMOUNT = 100;
const RALLY = 0.5;
const SCOUT = 0.15;
const SCOUT_THE_HUNTED = 0.45;
const LOOK_FOR_A_WALL = 0.3;
/** An assault on the goal may take it, which counts for more as time runs out. */
const STORM = 1.5;

/** How good each action looks for the block that is being played. Ending its activation is 0. */
export function scoreInActivation(
  acting: Acting,
  foresight?: Foresight,
): (action: Action) => number {
  const { field, block, activation } = acting;
  const course = courseOf(field, block);
  const fights = fightsFor(field, block.side);
  const { gains, afterAction } = weighMoves(acting, course, fights, foresight);
  const wanted = course.hunts ? course.places : [];
  const afterMoving = activation.spent > 0;
  /** An action, with the move that can still follow it. Only fire can interrupt a move. */
  const andMove = (worth: number, interrupts = false): number =>
    worth <= 0 ? NEVER : worth + (interrupts || !afterMoving ? afterAction : 0);

  return (action) => {
    switch (action.type) {
      case 'move':
        return gains.get(action.to) ?? NEVER;
      case 'exfiltrate':
        return course.places.includes(block.place) ? GET_AWAY : NEVER;
      case 'charge':
        return CHARGE;
      case 'fire': {
        const manner = { mode: action.weapon, afterMoving, reaction: false };
        return andMove(fights.attack(block, action.place, manner, wanted) - WEIGHTS.shot, true);
      }
      case 'assault': {
        const manner = { mode: 'assault', afterMoving, reaction: false } as const;
        const prize = wanted.includes(action.place) ? STORM / turnsLeft(field) : 0;
        return fights.attack(block, action.place, manner, wanted) + prize - WEIGHTS.shot;
      }
      case 'mount': {
        const carrier = field.state.blocks[action.carrier]!;
        const rides = wantsLift(field, block, course, carrier) && exposureOf(fights, carrier) === 0;
        return rides ? LIFT + Math.max(0, ...gains.values()) : NEVER;
      }
      case 'dismount':
        return (
          DISMOUNT -
          Math.min(DISMOUNT / 2, delayFor(field, block, course)(action.to)) +
          WEIGHTS.shelter * shelterFor(field, block)(action.to) -
          WEIGHTS.exposure * exposureOf(fights, { ...block, place: action.to })
        );
      case 'scout': {
        const isBlock = knownBlockAt(field, action.place, block.side) !== null;
        if (!isBlock && block.side !== 'nato') return NEVER;
        return andMove(wanted.includes(action.place) ? SCOUT_THE_HUNTED : SCOUT);
      }
      case 'support':
        return andMove(RALLY);
      case 'work':
        return action.job === 'fortify'
          ? workWorth(field, block, course, fights, action)
          : andMove(workWorth(field, block, course, fights, action));
      case 'aim-breach': {
        const isBehindWall = fights.foes.some(
          ({ block: { place } }) =>
            !isOutdoors(field, place) &&
            ep(field.town, block.place, place) <= field.values.scoutRange &&
            field.town.links[place]!.some(
              ({ kind, to }) => kind === 'wall' && sees(field, block, to),
            ),
        );
        return isBehindWall ? andMove(LOOK_FOR_A_WALL) : NEVER;
      }
      case 'breach':
        return andMove(breachWorth(field, block, course, action));
      default:
        return action.type === 'end-activation' || action.type === 'decline' ? 0 : NEVER;
    }
  };
}
