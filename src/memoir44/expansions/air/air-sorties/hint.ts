import { LAST_RESORT, type Hint } from '../../../../bots/memoir44/hints.js';
import { aircraftWorth, flightJudge } from '../air-rules/hint.js';
import { flies } from '../aircraft.js';
import type { AirSortiesTerms } from './rule.js';

/** Bringing on an aircraft that can strafe. */
const NEW_FIGHTER = 0.15;

export const hint: Hint<AirSortiesTerms> = {
  actions: {
    sortie(action, outlook) {
      if ('unit' in action) return aircraftWorth(outlook, outlook.field.state.units[action.unit]!);
      return flies(action.model, 'strafing') ? NEW_FIGHTER : LAST_RESORT;
    },
    enter: ({ hex }, outlook) => flightJudge(outlook)([hex]),
  },
  unsearched: ['enter'],
  cards: { 'air-sortie': () => NEW_FIGHTER },
};
