import type { CardId, MaybeHidden } from '../../cards.js';
import type { Rules } from '../../rules/rule.js';
import { SIDES } from '../../side.js';
import { playerOf, type Position } from '../../state.js';
import { match } from './match.js';
import {
  FLANKS,
  id,
  keepsItsPile,
  pilesMark,
  placeAt,
  sectionOf,
  startOf,
  withPincerCounted,
  type Piles,
} from './piles.js';

type Demand = Parameters<Rules['checkSave']>[1];

const MARK = `marks.${id}`;

const areSame = (listed: readonly { card: MaybeHidden }[], cards: MaybeHidden[]): boolean =>
  listed
    .map(({ card }) => card)
    .sort()
    .join() === cards.sort().join();

function checkLists(state: Position, piles: Piles, demand: Demand): void {
  for (const side of SIDES) {
    const { hand, faceDown } = playerOf(state, side);
    demand(
      areSame(piles.held[side], [...hand, ...faceDown]),
      'These are not the cards that the side holds',
      `${MARK}.held.${side}`,
    );
  }
  demand(
    areSame(piles.filed, state.discards.filter(keepsItsPile)),
    'These are not the discarded Recon in Force and Pincer Move cards',
    `${MARK}.filed`,
  );
  demand(
    (piles.playing !== null) ===
      (state.command !== null && !state.command.discarded && keepsItsPile(state.command.card)),
    'A pile is noted while Recon in Force or Pincer Move is played, and only then',
    `${MARK}.playing`,
  );
}

function checkPlaces(state: Position, piles: Piles, demand: Demand): void {
  const unseen = [
    ...state.deck.map((card, i) => ({ card: card as CardId, pile: placeAt(piles, i) })),
    ...SIDES.flatMap((side) =>
      piles.held[side].map(({ card, pile }) => ({ card: card as CardId, pile })),
    ),
  ];
  for (const { card, pile } of unseen) {
    const fault = `The card "${card}" does not belong to the ${pile} pile`;
    demand((sectionOf(card) ?? pile) === pile, fault, `${MARK}.sizes`);
  }
  const found = match(
    withPincerCounted(piles).clues,
    unseen,
    (clue, { card, pile }) => clue.card === card && !sectionOf(card) && clue.places.includes(pile),
    (free) => free[0]!,
  );
  const isSound = (card: CardId, i: number): boolean =>
    !keepsItsPile(card) || (found?.[i]?.places.length === 1 && unseen[i]!.pile !== 'face-down');
  demand(
    found !== null && unseen.every(({ card }, i) => isSound(card, i)),
    'The cards are not where the players saw them go',
    `${MARK}.clues`,
  );
}

/** Demands that the piles of a loaded game add up to its deck, hands and discards. */
export function checkPiles(state: Position, demand: Demand): void {
  const piles = pilesMark.get(state);
  if (!piles) return demand(false, 'The piles are missing', MARK);
  demand(
    startOf(piles, 'face-down') + piles.faceDown === state.deck.length,
    `The piles do not add up to the deck's ${state.deck.length} cards`,
    `${MARK}.sizes`,
  );
  demand(
    piles.uncounted === null || FLANKS.every((flank) => piles.sizes[flank] > 0),
    'Pincer Move is counted once a flank has run out',
    `${MARK}.uncounted`,
  );
  checkLists(state, piles, demand);
  checkPlaces(state, piles, demand);
}
