import { takeRandom } from '../../core/chance.js';
import { removeCard, type CardId, type MaybeHidden } from '../cards.js';
import type { Field } from '../rules/field.js';
import { enemyOf, SIDES, type Side } from '../side.js';
import { playerOf, type Position } from '../state.js';

/** The seams of hidden information. Both work on a copy of the state. */
export interface SecretRules {
  /** Removes all that `viewer` may not know. */
  conceal: (field: Field, viewer: Side) => void;
  /** Fills in what was concealed, at random. */
  imagine: (field: Field, viewer: Side) => void;
}

/** Every card in the state, wherever it is. */
export const cardsInPlay = (state: Position): MaybeHidden[] => [
  ...state.deck,
  ...state.discards,
  ...state.removed,
  ...(state.command && !state.command.discarded ? [state.command.card] : []),
  ...SIDES.flatMap((side) => {
    const { hand, faceDown, faceUp } = playerOf(state, side);
    return [...hand, ...faceDown, ...faceUp];
  }),
];

/** The cards whose backs a view shows. */
export function unseenCards(field: Field): CardId[] {
  const unseen = [...field.rules.allCards(field)];
  for (const card of cardsInPlay(field.state)) removeCard(unseen, card);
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
};
