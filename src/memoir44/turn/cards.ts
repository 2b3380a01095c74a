import type { Hex } from '../../core/hex.js';
import type { Action } from '../actions.js';
import { mirror, SECTIONS, type Section } from '../board/board.js';
import { removeCard, type CardId } from '../cards.js';
import { refusal } from '../refusals.js';
import { emit, schedule, type Field } from '../rules/field.js';
import { defineHandler } from '../rules/handler.js';
import type { AnyAction } from '../rules/terms.js';
import { handSize, playerOf, type Command, type Position, type Quota } from '../state.js';
import { BATTLES } from './battle.js';
import { beginBombardment } from './bombardment.js';
import { END_TURN } from './flow.js';
import { MOVES, SECOND_MOVE } from './moves.js';
import { ORDERS } from './orders.js';
import { fallsBack } from './quotas.js';

export type PlayCard = Extract<Action, { type: 'play-card' }>;

/** The seams of playing a card. */
export interface CardRules<A extends AnyAction = Action> {
  /** Adds every way to open the turn. */
  cardOptions(field: Field, out: A[]): void;
  /** Adds every way to play one card. */
  waysToPlay(field: Field, card: CardId, out: A[]): void;
  /** The card whose effect a card has for the active side. */
  actsAs: (field: Field, card: CardId) => CardId;
  /** Takes the card from the hand, makes it the command, and schedules the rest of the turn. */
  playCard: (field: Field, action: PlayCard) => void;
  /** Starts the command's effect. */
  resolveCard: (field: Field, command: Command) => void;
  /** Schedules the orders of a command that gives some, and the phases that follow them. */
  schedulePhases: (field: Field, command: Command) => void;
  /** Whether a hex is within the part of the board that the card being played is confined to. */
  cardReaches: (field: Field, hex: Hex) => boolean;
  /** The dice of Their Finest Hour and of Medics & Mechanics. */
  cardDice: (field: Field) => number;
}

export const CHOOSE_CARD = Object.freeze({ type: 'choose-card' } as const);
export const RESOLVE_CARD = Object.freeze({ type: 'resolve-card' });

export const NOT_HELD = refusal('card-not-held', 'That card is not in the hand');

/** The card that a card stands for. A Counter-Attack with nothing to repeat stays itself. */
export function cardCopied({ state, tables }: Field, card: CardId): CardId {
  const last = state.lastCommand;
  if (card !== 'counter-attack' || !last || last.copy === 'ambush') return card;
  return tables.cards[last.copy].mirror;
}

/** A repeated Infantry Assault stays in the same part of the board. */
export function sectionCopied(state: Position, card: CardId): Section | null {
  const section = card === 'counter-attack' ? state.lastCommand?.section : null;
  return section ? mirror(section) : null;
}

/** Opens the orders, moves and battles of a command. */
export function beginOrders(field: Field, command: Command, quotas: readonly Quota[]): void {
  field.state.command = { ...command, quotas };
  field.rules.schedulePhases(field, command);
}

export const cardRules: CardRules = {
  cardOptions(field, out) {
    const { hand } = playerOf(field.state, field.state.active);
    for (let i = 0; i < hand.length; i++) {
      const card = hand[i]!;
      if (card !== 'hidden' && hand.indexOf(card) === i) field.rules.waysToPlay(field, card, out);
    }
  },

  waysToPlay(field, card, out) {
    const { state } = field;
    const copy = cardCopied(field, card);
    if (copy === 'infantry-assault' && !sectionCopied(state, card) && !fallsBack(field, copy)) {
      for (const section of SECTIONS) out.push({ type: 'play-card', card, section });
    } else {
      out.push({ type: 'play-card', card });
    }
  },

  actsAs: (_, card) => card,

  playCard(field, action) {
    const { state } = field;
    const { card } = action;
    const copy = cardCopied(field, card);
    const as = action.as ?? field.rules.actsAs(field, copy);
    const section = action.section ?? sectionCopied(state, card);
    removeCard(playerOf(state, state.active).hand, card);
    state.command = { card, copy, as, section, quotas: [] };
    emit(field, { type: 'card-played', side: state.active, card, as, section });
    schedule(field, END_TURN);
    schedule(field, RESOLVE_CARD);
  },

  resolveCard(field, command) {
    if (command.as === 'barrage' || command.as === 'air-power') beginBombardment(field, command.as);
    else beginOrders(field, command, field.rules.quotas(field, command));
  },

  schedulePhases(field, { as }) {
    if (as === 'behind-enemy-lines') schedule(field, SECOND_MOVE);
    schedule(field, BATTLES);
    schedule(field, MOVES);
    schedule(field, ORDERS);
  },

  cardReaches: () => true,

  cardDice: ({ state }) => handSize(state, state.active),
};

function needsSection(field: Field, card: CardId): boolean {
  const ways: Action[] = [];
  field.rules.waysToPlay(field, card, ways);
  return ways.some((way) => 'section' in way);
}

export const cardHandlers = [
  defineHandler<typeof CHOOSE_CARD>({
    ...CHOOSE_CARD,
    options: (field, _, out) => field.rules.cardOptions(field, out),
    waits(field) {
      if (playerOf(field.state, field.state.active).hand.length > 0) return true;
      const out: Action[] = [];
      field.rules.cardOptions(field, out);
      return out.length > 0;
    },
    run: (field) => schedule(field, END_TURN),
    refuse(field, _, action) {
      const { state } = field;
      if (action.type !== 'play-card') return null;
      const { hand, faceDown } = playerOf(state, state.active);
      if (![...hand, ...faceDown].includes(action.card) || !(action.card in field.tables.cards))
        return NOT_HELD;
      return needsSection(field, action.card) && !SECTIONS.includes(action.section!)
        ? refusal('section-needed', 'Infantry Assault needs a section: left, centre or right')
        : refusal('card-not-playable', 'That card cannot be played in that way now');
    },
  }),

  defineHandler({
    ...RESOLVE_CARD,
    run(field) {
      if (field.state.command) field.rules.resolveCard(field, field.state.command);
    },
  }),
];
