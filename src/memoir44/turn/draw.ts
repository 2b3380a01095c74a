import { pickIndex, takeRandom } from '../../core/chance.js';
import { CARDS, makeDeck, removeAt, removeCard, type CardId } from '../cards.js';
import { OFFICIAL, type RuleId } from '../events.js';
import { refusal } from '../refusals.js';
import { emit, schedule, type Field } from '../rules/field.js';
import { defineHandler } from '../rules/handler.js';
import { enemyOf, type Side } from '../side.js';
import { playerOf, type Position } from '../state.js';

/** The seams of the deck. */
export interface DrawRules {
  /** Every card in the game. */
  allCards: (field: Field) => readonly CardId[];
  /** The cards that a side is dealt. */
  openingHand: (field: Field, side: Side) => number;
  /** Schedules the opening draws. The deck holds all the cards. */
  deal: (field: Field) => void;
  /** Ends the turn's card play: discards the command, and schedules the draws. */
  drawUp: (field: Field) => void;
  /** The cards that the active side keeps from the end-of-turn draw. */
  cardsDue: (field: Field) => number;
  /** Whether it draws one more, and discards one of the last two. */
  scouts: (field: Field) => boolean;
  /** Draws one card, if there is one. */
  draw: (field: Field, side: Side) => void;
  /** Draws a card of the deck by its name, for a hand that the caller has set. */
  drawNamed: (field: Field, side: Side, card: CardId) => void;
  /** Runs when a card must be drawn, and the deck is empty. */
  runOut: (field: Field) => void;
  /** Gives a side the card that it has drawn. */
  receive: (field: Field, side: Side, card: CardId) => void;
  /** Puts a card that has left a side's hand, or has been played, on the discard pile. */
  discard: (field: Field, side: Side, card: CardId) => void;
  /** Runs when a rule makes a side's hand larger or smaller from now on. */
  resizeHand: (field: Field, side: Side, change: number) => void;
  /** Whether discarded cards may ever be drawn again. */
  reusesDiscards: (field: Field) => boolean;
  /** Shuffles the discards into the deck. */
  reshuffle: (field: Field) => void;
}

export interface Draw {
  readonly type: 'draw';
  readonly side: Side;
}

export const ALLIED_DRAW: Draw = Object.freeze({ type: 'draw', side: 'allies' });
export const AXIS_DRAW: Draw = Object.freeze({ type: 'draw', side: 'axis' });

interface KeepOne {
  readonly type: 'keep-one';
  /** The size of the hand if both cards were drawn. They are its last two, so no secret is here. */
  readonly handSize: number;
}

export function scheduleDraws(field: Field, side: Side, count: number): void {
  for (let i = 0; i < count; i++) schedule(field, side === 'allies' ? ALLIED_DRAW : AXIS_DRAW);
}

/** How many cards at the end of a side's hand are those of which it must discard one. */
export function cardsScouted(state: Position, side: Side): number {
  const choice = state.pending.find((entry): entry is KeepOne => entry.type === 'keep-one');
  if (!choice || side !== state.active) return 0;
  const { length } = playerOf(state, side).hand;
  return Math.max(0, Math.min(2, length + 2 - choice.handSize));
}

/** Discards the card at that place in a side's hand, for both sides to see. */
export function discardFromHand(field: Field, side: Side, index: number, rule: RuleId): void {
  const { hand } = playerOf(field.state, side);
  const card = hand[index] as CardId;
  removeAt(hand, index);
  field.rules.discard(field, side, card);
  emit(field, { type: 'card-discarded', side, card, rule });
}

/** Makes a side's hand one smaller: it discards a random card, if it has one there. */
export function discardAtRandom(field: Field, side: Side, rule: RuleId): void {
  const { length } = playerOf(field.state, side).hand;
  field.rules.resizeHand(field, side, -1);
  if (length > 0) discardFromHand(field, side, pickIndex(field.rng, length), rule);
}

const STANDARD_DECK = makeDeck(CARDS);

export const drawRules: DrawRules = {
  allCards: () => STANDARD_DECK,

  openingHand: ({ state }, side) => state.scenario.sides[side].cards,

  deal(field) {
    const { first } = field.state.scenario;
    for (const side of [enemyOf(first), first]) {
      scheduleDraws(field, side, field.rules.openingHand(field, side));
    }
  },

  drawUp(field) {
    const { state, rules } = field;
    const { active, command } = state;
    const due = rules.cardsDue(field);
    const scouts = due > 0 && rules.scouts(field);
    if (command) rules.discard(field, active, command.card);
    if (command?.as === 'their-finest-hour' && rules.reusesDiscards(field)) rules.reshuffle(field);
    if (scouts) {
      const handSize = playerOf(state, active).hand.length + due + 1;
      schedule<KeepOne>(field, { type: 'keep-one', handSize });
    }
    scheduleDraws(field, active, scouts ? due + 1 : due);
    // Scheduled last, so an ambusher draws first.
    const defender = playerOf(state, enemyOf(active));
    scheduleDraws(field, enemyOf(active), defender.owed);
    defender.owed = 0;
  },

  cardsDue: () => 1,

  scouts: ({ state, tables }) => state.command !== null && tables.cards[state.command.as].scouts,

  draw(field, side) {
    const { state, rules } = field;
    if (state.deck.length === 0) rules.runOut(field);
    if (state.deck.length > 0)
      rules.receive(field, side, takeRandom(field.rng, state.deck) as CardId);
  },

  drawNamed(field, side, card) {
    removeCard(field.state.deck, card);
    field.rules.receive(field, side, card);
  },

  runOut: (field) => field.rules.reshuffle(field),

  receive(field, side, card) {
    playerOf(field.state, side).hand.push(card);
    emit(field, { type: 'card-drawn', side, card });
  },

  discard(field, _, card) {
    field.state.discards.push(card);
  },

  resizeHand() {},

  reusesDiscards: () => true,

  reshuffle(field) {
    const { state } = field;
    state.deck.push(...state.discards);
    state.discards = [];
    emit(field, { type: 'deck-rebuilt', rule: OFFICIAL });
  },
};

export const drawHandlers = [
  defineHandler<Draw>({
    type: 'draw',
    fields: (is) => ({ side: is.side }),
    run: (field, { side }) => field.rules.draw(field, side),
  }),

  defineHandler<KeepOne>({
    type: 'keep-one',
    fields: (is) => ({ handSize: is.between(2, 99) }),
    // Two cards alike are still asked about: skipping the question would tell the enemy.
    options({ state }, { handSize }, out) {
      const { hand } = playerOf(state, state.active);
      if (hand.length < handSize) return;
      const [first, second] = [hand[hand.length - 2]!, hand[hand.length - 1]!];
      if (first !== 'hidden') out.push({ type: 'discard', card: first });
      if (second !== 'hidden' && second !== first) out.push({ type: 'discard', card: second });
    },
    perform(field, _, action) {
      if (action.type !== 'discard') return;
      const side = field.state.active;
      const { hand } = playerOf(field.state, side);
      discardFromHand(field, side, hand.lastIndexOf(action.card), OFFICIAL);
    },
    refuse: (_field, _pending, action) =>
      action.type === 'discard'
        ? refusal('card-not-drawn', 'Only one of the two cards just drawn may be discarded')
        : null,
  }),
];
