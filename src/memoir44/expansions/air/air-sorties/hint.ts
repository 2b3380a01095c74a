import { LAST_RESORT, type Hint } from '../../../../bots/memoir44/hints.js';
import type { Outlook } from '../../../../bots/memoir44/outlook.js';
import { SECTIONS, type Section } from '../../../board/board.js';
import { questionIn } from '../../../queries/decision.js';
import { isInSection } from '../../../rules/field.js';
import { playerOf } from '../../../state.js';
import type { AircraftModel } from '../../../unit-types.js';
import { isSkyFull } from '../air-rules/flight.js';
import { aircraftWorth, flightJudge } from '../air-rules/hint.js';
import { fleetOf, flies } from '../aircraft.js';
import { sortieSeams, type AirSortiesTerms } from './rule.js';
import { AIR_SORTIE } from './sortie-cards.js';

/** A rollout's guess at bringing on an aircraft that can strafe. */
const NEW_FIGHTER = 0.15;
/** An Air Sortie in reserve: it is not spent on a flight that is worth less. */
const KEPT = 0.1;

/** The best flight of a new aircraft that comes in over the edge of those sections. */
function arrivalWorth(
  outlook: Outlook,
  model: AircraftModel,
  sections: readonly Section[],
): number {
  const { field, side } = outlook;
  if (!outlook.isThorough) return flies(model, 'strafing') ? NEW_FIGHTER : LAST_RESORT;
  const judge = flightJudge(outlook, model);
  return field.board.neighbours.reduce((best, around, hex) => {
    const isEntry =
      around.length < 6 && sections.some((section) => isInSection(field, hex, section, side));
    return isEntry ? Math.max(best, judge([hex])) : best;
  }, 0);
}

/** As the turn's only card. With a section card in hand it would rather go with that, for free. */
function aloneWorth(outlook: Outlook): number {
  const { field, side } = outlook;
  if (!outlook.isThorough) return NEW_FIGHTER;
  if (isSkyFull(field)) return 0;
  const models = fleetOf(field.state.scenario, side);
  const best = Math.max(0, ...models.map((model) => arrivalWorth(outlook, model, SECTIONS)));
  const { hand } = playerOf(field.state, side);
  const couldGoFree = hand.some((card) => card !== 'hidden' && field.tables.cards[card].sections);
  return couldGoFree ? best / 2 : best;
}

export const hint: Hint<AirSortiesTerms> = {
  actions: {
    sortie(action, outlook) {
      const { field } = outlook;
      const command = field.state.command!;
      const kept = command.as === AIR_SORTIE ? 0 : KEPT;
      if ('unit' in action) return aircraftWorth(outlook, field.state.units[action.unit]!) - kept;
      return (
        arrivalWorth(outlook, action.model, sortieSeams.of(field).sortieReach(field, command)) -
        kept
      );
    },
    enter({ hex }, outlook) {
      const asked = questionIn<AirSortiesTerms>(outlook.field.state);
      return asked?.type === 'air-entry' ? flightJudge(outlook, asked.model)([hex]) : 0;
    },
  },
  unsearched: ['enter'],
  neverWins: ['sortie'],
  cards: { 'air-sortie': aloneWorth },
};
