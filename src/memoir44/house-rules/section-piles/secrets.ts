import { pickIndex, takeRandom } from '../../../core/chance.js';
import { HexfrontError } from '../../../core/errors.js';
import { SECTIONS } from '../../board/board.js';
import { removeCard, type CardId } from '../../cards.js';
import { AIR_SORTIE } from '../../expansions/air/sorties.js';
import type { Field } from '../../rules/field.js';
import { enemyOf, type Side } from '../../side.js';
import { playerOf, type Position } from '../../state.js';
import { cardsScouted } from '../../turn/draw.js';
import { showsAmbush, unseenCards } from '../../turn/secrets.js';
import { match } from './match.js';
import {
  cluesAfter,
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

/** The back of a card, in the deck or in the enemy's hand. */
interface Back {
  readonly place: Place;
  readonly inHand: boolean;
  readonly isAmbush: boolean;
}

const fits = ({ card, places }: Clue, back: Back): boolean =>
  places.includes(back.place) &&
  !(back.inHand && card === AIR_SORTIE) &&
  (!back.isAmbush || card === 'ambush');

/** Where each card that the viewer cannot see may be. Those with the least room come first. */
function whereabouts(field: Field, piles: Piles, viewer: Side): Clue[] {
  let { clues } = withPincerCounted(piles);
  for (const { card, pile } of piles.held[viewer]) clues = cluesAfter(clues, card, pile);
  const unseen = unseenCards(field);
  for (const { card } of clues) removeCard(unseen, card);
  const others = unseen.map((card): Clue => {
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
  const backs: Back[] = [
    ...held.map(({ pile }, i) => ({ place: pile, inHand: true, isAmbush: i === ambush })),
    ...state.deck.map((_, i) => ({ place: placeAt(piles, i), inHand: false, isAmbush: false })),
  ];
  const pick = (count: number): number => pickIndex(rng, count);
  const found = match(whereabouts(field, piles, viewer), backs, fits, pick);
  if (!found?.every((clue) => clue !== undefined)) return false;

  const cards: CardId[] = found.map(({ card }) => card);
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
