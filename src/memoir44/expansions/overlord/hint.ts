import table from '../../../../data/memoir44/expansions/overlord.json';
import { cardJudge, worthKeeping } from '../../../bots/memoir44/card-worth.js';
import type { Hint } from '../../../bots/memoir44/hints.js';
import { orderWorth } from '../../../bots/memoir44/order-worth.js';
import type { Outlook } from '../../../bots/memoir44/outlook.js';
import type { Section } from '../../board/board.js';
import type { CardId } from '../../cards.js';
import { DIE } from '../../dice.js';
import { questionIn } from '../../queries/decision.js';
import { playerOf, type Unit } from '../../state.js';
import { committed } from './chip.js';
import { HALVES } from './fronts.js';
import { waysFor } from './generals.js';
import { unitsOf, type Loss } from './initiative.js';
import { dealtBefore, playsFor, playsOf, supposing } from './plays.js';
import type { ActionOf, OverlordTerms } from './terms.js';
import { coversFront, isSectionCard, type Way } from './who-gets-what.js';

/** A card beyond those that are drawn back leaves fewer to choose from. */
const THINNER_HAND = 0.25;
/** Three generals roll about twice the orders that the card gives one player. */
const FINEST_HOUR = 2;
const FIGURE = 0.15;
const STEP_BACK = 0.05;

function wayWorth(outlook: Outlook, role: Section, { copy, half }: Way, as?: CardId): number {
  const halves = coversFront(outlook.field, copy) ? HALVES : [half];
  return halves.reduce((sum, own) => {
    const field = supposing(outlook.field, { role, half: own });
    return (
      sum +
      cardJudge({ ...outlook, field })(copy, as, isSectionCard(field, copy) ? undefined : role)
    );
  }, 0);
}

function dealWorth({ card, role, copy = card }: ActionOf<'deal-card'>, outlook: Outlook): number {
  const { field, side } = outlook;
  const { state } = field;
  const isShort =
    playerOf(state, side).hand.length + table.draws <= field.rules.openingHand(field, side);
  const cost =
    worthKeeping(field, card) / 2 +
    (playsOf(state).length >= table.draws ? THINNER_HAND * (isShort ? 1 : 0.5) : 0);
  if (role === 'commander')
    return cardJudge(outlook)(copy) * (copy === 'their-finest-hour' ? FINEST_HOUR : 1) - cost;
  const worths = waysFor(field, role, copy).map((way) => wayWorth(outlook, role, way));
  // The general's first card will take the better half.
  return (playsFor(state, role).length > 0 ? Math.min(...worths) : Math.max(...worths)) - cost;
}

function lossCost({ field }: Outlook, unit: Unit, face: Loss['face']): number {
  const figure = unit.figures === 1 ? 1 : FIGURE / unit.figures + FIGURE / 2;
  if (face === 'grenade') return figure;
  const { board, plan, state } = field;
  const back = board.row[unit.hex]! + (unit.side === plan.top ? -1 : 1);
  const hasRoom = board.neighbours[unit.hex]!.some(
    (hex) => board.row[hex] === back && !state.units[state.occupants[hex]!],
  );
  return hasRoom ? STEP_BACK : figure;
}

function initiativeWorth(outlook: Outlook, role: Section): number {
  const { field } = outlook;
  const units = unitsOf(field, role);
  const worths = DIE.map((face) =>
    face === 'flag' || face === 'grenade'
      ? -Math.min(...units.map((unit) => lossCost(outlook, unit, face)))
      : Math.max(
          0,
          ...units
            .filter((unit) => face === 'star' || field.rules.countsAs(field, unit, face))
            .map((unit) => orderWorth(outlook, unit, null)),
        ),
  );
  return worths.reduce((sum, worth) => sum + worth, 0) / DIE.length;
}

export const hint: Hint<OverlordTerms> = {
  actions: {
    'deal-card': dealWorth,
    // Under the commissar, a third card waits only if it is worth a thinner hand.
    'end-cards'(_, { field: { state }, side }) {
      const isCommitting = questionIn<OverlordTerms>(state)?.type === 'commit-cards';
      return isCommitting && committed(state, side) >= table.draws ? 4 * THINNER_HAND : 0;
    },
    'use-card'({ role, card, copy = card, half = null, as }, outlook) {
      const plain = wayWorth(outlook, role, { copy, half });
      return as ? wayWorth(outlook, role, { copy, half }, as) - plain : plain;
    },
    'roll-initiative': ({ role }, outlook) => initiativeWorth(outlook, role),
    'pick-unit'({ unit }, outlook) {
      const { state } = outlook.field;
      const asked = questionIn<OverlordTerms>(state);
      return asked?.type === 'initiative-loss'
        ? -lossCost(outlook, state.units[unit]!, asked.face)
        : 0;
    },
  },
  unsearched: ['pick-unit'],
  neverWins: ['roll-initiative'],
  // A Counter-Attack may repeat any card of the turn before.
  cardsToCome: ({ state }) =>
    [...playsOf(state).filter(({ done }) => !done), ...(dealtBefore.get(state) ?? [])].map(
      ({ as }) => as,
    ),
};
