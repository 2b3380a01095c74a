import { pickIndex, takeRandom } from '../../../core/chance.js';
import { HexfrontError } from '../../../core/errors.js';
import { SECTIONS } from '../../board/board.js';
import { removeCard, type CardId, type MaybeHidden } from '../../cards.js';
import type { Field } from '../../rules/field.js';
import { enemyOf, type Side } from '../../side.js';
import { playerOf, type Position } from '../../state.js';
import { cardsScouted } from '../../turn/draw.js';
import { showsAmbush, unseenCards } from '../../turn/secrets.js';
import { match } from './match.js';
import {
  AIR_SORTIE,
  FLANKS,
  pilesMark,
  pilesOf,
  PINCER,
  placeAt,
  PLACES,
  sectionOf,
  withHeld,
  withPincerCounted,
  type Clue,
  type Piles,
  type Place,
} from './piles.js';

/** A view keeps only the pile from which each of the enemy's cards came. */
export function concealPiles(state: Position, viewer: Side): void {
  const piles = pilesOf(state);
  const enemy = enemyOf(viewer);
  const backs = piles.held[enemy].map(({ pile }) => ({ card: 'hidden' as const, pile }));
  const scouted = backs.splice(backs.length - cardsScouted(state, enemy));
  // Their order would show how long a card had been held before it was played.
  backs.sort((a, b) => SECTIONS.indexOf(a.pile) - SECTIONS.indexOf(b.pile));
  pilesMark.set(state, {
    ...piles,
    uncounted: piles.uncounted && 'hidden',
    held: withHeld(piles, enemy, [...backs, ...scouted]),
  });
}

/** Room for a card, in the deck or in a hand. */
interface Slot {
  readonly place: Place;
  readonly inHand: boolean;
  /** The card, if the viewer knows it. */
  readonly known: MaybeHidden;
}

const fits = ({ card, places }: Clue, slot: Slot): boolean =>
  (slot.known === 'hidden' || slot.known === card) &&
  places.includes(slot.place) &&
  !(slot.inHand && card === AIR_SORTIE);

/** Where each card of the deck and the hands may be. Those with the least room come first. */
function whereabouts(field: Field, piles: Piles, viewer: Side): Clue[] {
  const { clues } = withPincerCounted(piles);
  const cards = [...unseenCards(field), ...piles.held[viewer].map(({ card }) => card as CardId)];
  for (const { card } of clues) removeCard(cards, card);
  const others = cards.map((card): Clue => {
    const section = sectionOf(card);
    return { card, places: section ? [section] : PLACES };
  });
  return [...clues, ...others].sort((a, b) => a.places.length - b.places.length);
}

/** What a view leaves open besides the cards: Pincer Move's flank, and which back is an Ambush. */
interface Guess {
  readonly uncounted: Piles['uncounted'];
  /** An index into the enemy's held cards, or -1. */
  readonly ambush: number;
}

function guessesFor(state: Position, viewer: Side): Guess[] {
  const { uncounted, held } = pilesOf(state);
  const enemy = enemyOf(viewer);
  const own = held[viewer].find(({ card }) => card === PINCER);
  const flanks = uncounted ? FLANKS.filter((flank) => !own || own.pile === flank) : [null];
  const ambushes = showsAmbush(state, enemy) ? [...held[enemy].keys()] : [-1];
  return flanks.flatMap((flank) => ambushes.map((ambush) => ({ uncounted: flank, ambush })));
}

/** Puts a card behind every back, unless the guess leaves no way to. */
function tryGuess(field: Field, viewer: Side, { uncounted, ambush }: Guess): boolean {
  const { state, rng } = field;
  const piles = { ...pilesOf(state), uncounted };
  const enemy = enemyOf(viewer);
  const held = piles.held[enemy];
  const inHand = (place: Place, known: MaybeHidden): Slot => ({ place, inHand: true, known });
  // The viewer's own cards take part, since a clue may be about one of them or about its twin.
  const slots: Slot[] = [
    ...held.map(({ pile }, i) => inHand(pile, i === ambush ? 'ambush' : 'hidden')),
    ...state.deck.map((known, i) => ({ place: placeAt(piles, i), inHand: false, known })),
    ...piles.held[viewer].map(({ card, pile }) => inHand(pile, card)),
  ];
  const pick = (free: number[]): number =>
    free.find((i) => slots[i]!.known !== 'hidden') ?? free[pickIndex(rng, free.length)]!;
  const found = match(whereabouts(field, piles, viewer), slots, fits, pick);
  if (!found?.every((clue) => clue !== undefined)) return false;

  const cards = found.slice(0, held.length + state.deck.length).map(({ card }) => card);
  state.deck = cards.splice(held.length);
  const drawn = held.map(({ pile }, i) => ({ card: cards[i]!, pile }));
  pilesMark.set(state, { ...piles, held: withHeld(piles, enemy, drawn) });

  const player = playerOf(state, enemy);
  const older = [...held.keys()].slice(0, held.length - cardsScouted(state, enemy));
  const mayLieAside = older.filter((i) => i !== ambush);
  const aside = player.faceDown.map(() => takeRandom(rng, mayLieAside));
  player.faceDown = aside.map((i) => cards[i]!);
  player.hand = cards.filter((_, i) => !aside.includes(i));
  return true;
}

/** Deals the unseen cards to the piles and the enemy's hand, as far as the viewer can tell. */
export function imaginePiles(field: Field, viewer: Side): void {
  const guesses = guessesFor(field.state, viewer);
  while (guesses.length > 0) if (tryGuess(field, viewer, takeRandom(field.rng, guesses))) return;
  throw new HexfrontError('invalid-argument', 'No deal of the cards fits the piles of this view');
}
