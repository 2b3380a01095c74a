import type { Action } from '../../fulda/tactics/actions.js';
import type { Acting } from '../../fulda/tactics/activation/acting.js';
import { isOnMap, type Field } from '../../fulda/tactics/rules/field.js';
import { allowance } from '../../fulda/tactics/rules/movement.js';
import type { Block } from '../../fulda/tactics/state.js';
import { courseOf, type Course } from './course.js';
import { FAR } from './distances.js';
import { duelWorth } from './fights.js';
import { turnsLeft } from './goals.js';
import { shelterFor } from './shelter.js';
import { nextStep } from './steps.js';

/** An action that scores below the one that does nothing is never chosen. */
export const NEVER = -1000;

/** Whether a block can afford the MP that an action costs it. */
function hasTime(field: Field, block: Block, { way }: Course): boolean {
  const mp = allowance(field, block, false);
  return way(block.place) <= mp * (turnsLeft(field) - 2) * 0.6 + mp / 2;
}

/** How good each action looks for the block that is being played. */
export function scoreInActivation(acting: Acting): (action: Action) => number {
  const { field, block } = acting;
  const course = courseOf(field, block);
  const step = block.status === 'aboard' ? undefined : nextStep(acting, course);
  const free = !isOnMap(block) || step === undefined || hasTime(field, block, course);
  // Each raider lost costs a level of victory, and an escaping force must stay whole.
  const caution =
    block.side === 'nato' && [4, 5].includes(field.plan.number) ? 2 : course.hunts ? 0.6 : 1;
  return (action) => {
    switch (action.type) {
      case 'move':
        return action.to === step ? 1 : NEVER;
      case 'exfiltrate':
        return course.places.includes(block.place) ? 9 : NEVER;
      case 'charge':
        return 8;
      case 'fire':
      case 'assault': {
        const wanted = course.hunts === true && course.places.includes(action.place);
        const worth = duelWorth(
          field,
          block,
          action.place,
          action.type === 'fire' ? action.weapon : 'assault',
          caution,
        );
        if (wanted) return worth > -0.2 ? 4 + worth : NEVER;
        return free && worth > (course.hunts && step !== undefined ? 0.8 : 0.15)
          ? 2 + worth
          : NEVER;
      }
      case 'dismount':
        return FAR - course.way(action.to) + shelterFor(field, block)(action.to);
      case 'scout':
        return course.hunts && course.places.includes(action.place) && free
          ? 1.5
          : step === undefined
            ? 0.3
            : NEVER;
      case 'support':
        return step === undefined ? 0.5 : NEVER;
      case 'work':
        return step === undefined && action.job === 'fortify' ? 0.4 : NEVER;
      default:
        return action.type === 'end-activation' || action.type === 'decline' ? 0 : NEVER;
    }
  };
}
