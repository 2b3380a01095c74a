import table from '../../../../data/memoir44/expansions/overlord.json';
import type { Hex } from '../../../core/hex.js';
import { SECTIONS, type Section } from '../../board/board.js';
import { hasTerrain } from '../../board/landscape.js';
import { refusal } from '../../refusals.js';
import { schedule, scheduleBefore, type Field } from '../../rules/field.js';
import { makeRule } from '../../rules/rule.js';
import { checkOverlord } from '../../scenario/terms-checks.js';
import { findUnit, playerOf } from '../../state.js';
import { END_TURN } from '../../turn/flow.js';
import { SECOND_MOVE } from '../../turn/moves.js';
import { ORDERS } from '../../turn/orders.js';
import { AIR_SORTIE } from '../air/air-sorties/sortie-cards.js';
import { chipHandlers, takenOut } from './chip.js';
import { dealHandler } from './deal.js';
import { HALVES, id, isInFront, ROLES } from './fronts.js';
import { generalHandlers } from './generals.js';
import { drawUp, fullHand, promptAmbushHandler, resized, resizeHand } from './hand.js';
import { initiativeHandlers } from './initiative.js';
import { acting, dealt, dealtBefore, givenBy, isFinestHour, playsOf } from './plays.js';
import { quotasInFront } from './quotas.js';
import { roleAtHand } from './roles.js';
import type { OverlordTerms } from './terms.js';
import { turnHandlers } from './turn.js';
import { COUNTER_ATTACK, coversFront, isRecon, mayGoTo, takesHalf } from './who-gets-what.js';

const WRONG_FRONT = refusal<OverlordTerms>(
  'wrong-front',
  "That unit is not in the general's front",
);
const WRONG_HALF = refusal<OverlordTerms>(
  'wrong-half',
  "That unit is not in the card's half of the front",
);

/** The front of the general who is giving orders, if one is. */
function frontAtHand({ state }: Field): Section | null {
  const role = acting.get(state)?.role ?? 'commander';
  return role === 'commander' ? null : role;
}

function isWithin(field: Field, hex: Hex, half = acting.get(field.state)?.half ?? null): boolean {
  const front = frontAtHand(field);
  return front === null || isInFront(field, hex, front, half);
}

/** A commander deals up to three cards a turn, to himself and to the generals of three fronts. */
export const overlord = makeRule<OverlordTerms>({
  id,
  checkTerms: checkOverlord,
  actions: {
    'deal-card': { card: 'card', role: ROLES, copy: 'card', fromHand: 'boolean' },
    'end-cards': {},
    'use-card': { role: SECTIONS, card: 'card', copy: 'card', half: HALVES, as: 'card' },
    'roll-initiative': { role: SECTIONS },
    'pick-unit': { role: SECTIONS, unit: 'unit' },
  },
  handlers: [
    ...turnHandlers,
    ...chipHandlers,
    dealHandler,
    ...generalHandlers,
    ...initiativeHandlers,
    promptAmbushHandler,
  ],
  marks: [dealt, dealtBefore, acting, givenBy, takenOut, resized],
  describe: {
    card(field, effect, card) {
      // A card reads the same whichever general is giving orders, and each role has its own last card.
      acting.clear(field.state);
      field.state.lastCommand = null;
      const as = card === COUNTER_ATTACK ? card : effect;
      const roles = ROLES.filter((role) => mayGoTo(field, as, role));
      const isGenerals = !roles.includes('commander');
      return {
        'dealt-to': { roles },
        'in-front':
          isGenerals &&
          (takesHalf(field, as) ? 'half' : coversFront(field, as) ? 'each-half' : 'whole'),
        'repeats-facing-role': card === COUNTER_ATTACK,
        'one-flank': as === 'pincer-move',
        'commander-draws': isRecon(field, as) && table.drawsAfterRecon,
        'generals-roll': isFinestHour({ as }),
      };
    },
    decision: (field) => ({ role: roleAtHand(field) }),
  },
  amend: (below) => ({
    schedulePhases(field, { as }) {
      const isDue = field.state.pending.some(({ type }) => type === SECOND_MOVE.type);
      if (as === 'behind-enemy-lines' && !isDue) scheduleBefore(field, END_TURN.type, SECOND_MOVE);
      schedule(field, ORDERS);
    },

    cardReaches: (field, hex) => isWithin(field, hex) && below.cardReaches(field, hex),

    cardDice: () => table.cardDice,

    recoveryDice: (patient) =>
      hasTerrain(patient.field, patient.unit.hex, 'hospital')
        ? below.recoveryDice(patient)
        : table.cardDice,

    quotas(field, command) {
      const [front, quotas] = [frontAtHand(field), below.quotas(field, command)];
      return front ? quotasInFront(field, command, front, quotas) : quotas;
    },

    // A quota that a rule has freed of its section is free of its half too.
    fitsQuota: (field, unit, quota) =>
      (quota.sections === null || isWithin(field, unit.hex, quota.half)) &&
      below.fitsQuota(field, unit, quota),

    orderBan: (field, unit) =>
      isWithin(field, unit.hex, null) ? below.orderBan(field, unit) : WRONG_FRONT,

    fillsSky: (field, aircraft) => isWithin(field, aircraft.hex, null),

    // An Air Sortie is dealt like any card, so it is never added during another card's orders.
    sortieReach(field, { as }) {
      const front = frontAtHand(field);
      return as === AIR_SORTIE && front ? [front] : [];
    },

    fullHand,

    resizeHand,

    drawUp,

    refuse(field, action) {
      const unit = action.type === 'order' && findUnit(field.state, action.unit);
      const isOwn = unit && unit.side === field.state.active && isWithin(field, unit.hex, null);
      return isOwn && !isWithin(field, unit.hex) ? WRONG_HALF : below.refuse(field, action);
    },

    checkSave(field, demand) {
      below.checkSave(field, demand);
      const { state } = field;
      const { faceDown } = playerOf(state, state.active);
      const old = takenOut.get(state) ?? 0;
      demand(
        old <= faceDown.length,
        'Fewer cards than that lie face down',
        `marks.${takenOut.name}`,
      );
      const isMisdealt = playsOf(state).some(
        ({ role, half }) => role === 'commander' && half !== null,
      );
      demand(!isMisdealt, "A commander's card has no half", `marks.${dealt.name}`);
      demand(
        state.command === null ||
          (state.command.discarded === true && acting.get(state) !== undefined),
        'In Overlord a card is discarded when it is dealt, and played by a role',
        'command',
      );
    },
  }),
});
