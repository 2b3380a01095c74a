import { takeRandom } from '../../core/chance.js';
import { removeCard, type CardId, type MaybeHidden } from '../cards.js';
import type { Field } from '../rules/field.js';
import { enemyOf, SIDES, type Side } from '../side.js';
import { playerOf, type Position } from '../state.js';
import { cardsScouted } from './draw.js';

/** The seams of hidden information. They work on a copy of the state. */
export interface SecretRules {
  /** Removes all that `viewer` may not know. */
  conceal: (field: Field, viewer: Side) => void;
  /** Fills in what was concealed, at random. */
  imagine: (field: Field, viewer: Side) => void;
  /** Sorts the cards, and any other list whose order means nothing, for `hash`. */
  sortLists: (field: Field) => void;
}

/** Every card in the state, wherever it is. */
export function cardsInPlay(state: Position): MaybeHidden[] {
  const { deck, discards, removed, command, players } = state;
  const cards = deck.concat(discards, removed, command && !command.discarded ? command.card : []);
  for (const { hand, faceDown, faceUp } of [players.allies, players.axis])
    cards.push(...hand, ...faceDown, ...faceUp);
  return cards;
}

/** The cards whose backs a view shows. */
export function unseenCards(field: Field): CardId[] {
  const unseen = [...field.rules.allCards(field)];
  for (const card of cardsInPlay(field.state)) if (card !== 'hidden') removeCard(unseen, card);
  return unseen;
}

/** Under `skipEmptyAmbush`, being asked shows that the card is there. */
export function showsAmbush(state: Position, side: Side): boolean {
  const asked = state.pending.at(-1);
  return state.skipEmptyAmbush && asked?.type === 'ambush' && asked.side === side;
}

const backs = (cards: readonly MaybeHidden[]): MaybeHidden[] => cards.map(() => 'hidden');

export const secretRules: SecretRules = {
  conceal({ state }, viewer) {
    const enemy = playerOf(state, enemyOf(viewer));
    state.deck = backs(state.deck);
    enemy.hand = backs(enemy.hand);
    enemy.faceDown = backs(enemy.faceDown);
    state.events = state.events.map((event) =>
      event.type === 'card-drawn' && event.side !== viewer ? { ...event, card: 'hidden' } : event,
    );
  },

  imagine(field, viewer) {
    const { state, rng } = field;
    const unseen = unseenCards(field);
    const enemy = playerOf(state, enemyOf(viewer));
    if (showsAmbush(state, enemyOf(viewer)) && !enemy.hand.includes('ambush')) {
      enemy.hand[0] = 'ambush';
      removeCard(unseen, 'ambush');
    }
    const fill = (cards: readonly MaybeHidden[]): MaybeHidden[] =>
      cards.map((card) => (card === 'hidden' ? takeRandom(rng, unseen) : card));
    enemy.hand = fill(enemy.hand);
    enemy.faceDown = fill(enemy.faceDown);
    state.deck = [...state.deck.filter((card) => card !== 'hidden'), ...unseen];
  },

  sortLists({ state }) {
    state.deck.sort();
    state.discards.sort();
    state.removed = state.removed.toSorted();
    for (const side of SIDES) {
      const { hand } = playerOf(state, side);
      const scouted = hand.splice(hand.length - cardsScouted(state, side));
      hand.sort().push(...scouted.sort());
    }
  },
};
