import table from '../../../../data/memoir44/expansions/overlord.json';
import type { Action } from '../../actions.js';
import { removeCard, type CardId } from '../../cards.js';
import { refusal, type Refusal } from '../../refusals.js';
import { emit, schedule, type Field } from '../../rules/field.js';
import { defineHandler } from '../../rules/handler.js';
import { playerOf } from '../../state.js';
import { NOT_HELD } from '../../turn/cards.js';
import {
  AIR_SORTIE,
  holdsSortie,
  isGrounded,
  takeSortie,
} from '../air/air-sorties/sortie-cards.js';
import { hasCommissar, MUST_KEEP, oldCards, takenOut } from './chip.js';
import { id, ROLES } from './fronts.js';
import { dealt, isFinestHour, playsOf } from './plays.js';
import type { ActionOf, OverlordAction, OverlordTerms } from './terms.js';
import { copiesFor, COUNTER_ATTACK, dealBan, isRecon, standsFor } from './who-gets-what.js';

type Deal = ActionOf<'deal-card'>;

export const DEAL_CARDS = Object.freeze({ type: 'deal-cards' } as const);

const TOO_MANY = refusal<OverlordTerms>(
  'too-many-cards',
  `A turn has ${table.cardsInTurn} cards at most`,
);
const MUST_WAIT = refusal<OverlordTerms>(
  'card-must-wait',
  'Only the cards from under the chip can be dealt, an Air Sortie, or with "fromHand" a Counter-Attack',
);
const CARDS_LEFT = refusal<OverlordTerms>(
  'cards-left-to-deal',
  'The commander deals a card at least, and each one from under the chip that fits',
);

const hasRoom = ({ state }: Field): boolean =>
  playsOf(state).length + oldCards(state).length < table.cardsInTurn;

const hasSortie = (field: Field): boolean => holdsSortie(field) && !isGrounded(field);

/** The last card of a hand may go only if it was the whole hand. */
function mayUseHand({ state }: Field): boolean {
  const isUntouched = playsOf(state).every(({ card }) => card === AIR_SORTIE);
  const kept = isUntouched || hasCommissar(state) ? 0 : table.cardsKept;
  return playerOf(state, state.active).hand.length > kept;
}

function addDeals(
  field: Field,
  card: CardId,
  out: Deal[],
  origin: Pick<Deal, 'fromHand'> = {},
): void {
  const repeats = field.rules.actsAs(field, card) === COUNTER_ATTACK;
  // What a Recon stands for is left to its general.
  const swaps = repeats || isRecon(field, card) ? [] : standsFor(field, card);
  for (const role of ROLES) {
    const copies = new Set(
      repeats && role === 'commander' ? copiesFor(field, role).map(({ copy }) => copy) : [],
    );
    for (const copy of copies.size > 0 ? copies : [undefined, ...swaps]) {
      if (!dealBan(field, card, role, copy))
        out.push({ type: 'deal-card', card, role, ...(copy && { copy }), ...origin });
    }
  }
}

function choices(field: Field): Action<OverlordAction>[] {
  const { state } = field;
  const deals: Deal[] = [];
  for (const card of new Set(oldCards(state))) if (card !== 'hidden') addDeals(field, card, deals);
  const oldCardFits = deals.length > 0;
  if (hasRoom(field)) {
    for (const card of mayUseHand(field) ? new Set(playerOf(state, state.active).hand) : []) {
      if (!hasCommissar(state) && card !== 'hidden') addDeals(field, card, deals);
      else if (card === COUNTER_ATTACK) addDeals(field, card, deals, { fromHand: true });
    }
    if (hasSortie(field)) addDeals(field, AIR_SORTIE, deals);
  }
  const mayEnd = !oldCardFits && (playsOf(state).length > 0 || deals.length === 0);
  return mayEnd ? [...deals, { type: 'end-cards' }] : deals;
}

/** Takes one of the cards that came from under the chip. */
function takeOld({ state }: Field, card: CardId): void {
  const player = playerOf(state, state.active);
  player.faceDown = player.faceDown.toSpliced(player.faceDown.indexOf(card), 1);
  takenOut.set(state, takenOut.get(state)! - 1);
}

function deal(field: Field, { card, role, copy = card, fromHand }: Deal): void {
  const { state, rules } = field;
  const side = state.active;
  if (card === AIR_SORTIE) takeSortie(field);
  else if (hasCommissar(state) && !fromHand) takeOld(field, card);
  else removeCard(playerOf(state, side).hand, card);
  const as = rules.actsAs(field, copy);
  dealt.set(state, [...playsOf(state), { card, copy, as, role, half: null, done: false }]);
  if (role !== 'commander') {
    emit<OverlordTerms>(field, {
      type: 'rule-applied',
      rule: id,
      effect: `dealt-to-${role}`,
      side,
      value: card,
    });
  }
  rules.discard(field, side, card);
  schedule(field, DEAL_CARDS);
}

function discardUndealt(field: Field): void {
  const { state } = field;
  const side = state.active;
  for (const card of oldCards(state) as CardId[]) {
    takeOld(field, card);
    field.rules.discard(field, side, card);
    emit(field, { type: 'card-discarded', side, card, rule: id });
  }
  takenOut.clear(state);
}

function refuseDeal(field: Field, { card, role, copy, fromHand }: Deal): Refusal | null {
  const { state } = field;
  const { hand, faceDown, faceUp } = playerOf(state, state.active);
  if (![...hand, ...faceDown, ...faceUp].includes(card)) return NOT_HELD;
  if (fromHand || !oldCards(state).includes(card)) {
    const joins = card === AIR_SORTIE || (card === COUNTER_ATTACK && fromHand);
    if (hasCommissar(state) && !joins) return MUST_WAIT;
    if (!hasRoom(field)) return TOO_MANY;
    if (card !== AIR_SORTIE && !mayUseHand(field)) return MUST_KEEP;
  }
  const copied = copiesFor(field, 'commander').find((way) => way.copy === copy)?.copy;
  return ROLES.includes(role) ? dealBan(field, card, role, copied) : null;
}

export const dealHandler = defineHandler<typeof DEAL_CARDS, OverlordTerms>({
  ...DEAL_CARDS,
  // Only what both sides see decides whether he is asked: else it would tell that no card fits.
  waits(field) {
    const { state } = field;
    if (playsOf(state).some(isFinestHour)) return false;
    return (
      oldCards(state).length > 0 || (hasRoom(field) && (mayUseHand(field) || hasSortie(field)))
    );
  },
  options(field, _, out) {
    out.push(...choices(field));
  },
  perform: (field, _, action) =>
    action.type === 'deal-card' ? deal(field, action) : discardUndealt(field),
  run: discardUndealt,
  refuse(field, _, action) {
    if (action.type === 'end-cards') return CARDS_LEFT;
    return action.type === 'deal-card' ? refuseDeal(field, action) : null;
  },
});
