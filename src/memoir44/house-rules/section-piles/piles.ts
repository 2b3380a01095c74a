import { SECTIONS, type Section } from '../../board/board.js';
import { CARD_IDS, CARDS, removeAt, type CardId, type MaybeHidden } from '../../cards.js';
import type { Check, Checks } from '../../rules/checks.js';
import { defineMark } from '../../rules/mark.js';
import type { Side } from '../../side.js';
import type { Position } from '../../state.js';

export const id = 'section-piles';

export const AIR_SORTIE: CardId = 'air-sortie';
export const PINCER: CardId = 'pincer-move';
export const FLANKS = ['left', 'right'] as const;
export type Flank = (typeof FLANKS)[number];

/** The parts of `state.deck`, in order. The last is the tactic discards that a rebuild left over. */
export const PLACES = [...SECTIONS, 'face-down'] as const;
export type Place = (typeof PLACES)[number];

/** A card, and the pile from which it was drawn. */
export interface Drawn<Card extends MaybeHidden = CardId> {
  readonly card: Card;
  readonly pile: Section;
}

/** Both sides saw this card go to one of these places. It is still there, or in a hand. */
export interface Clue {
  readonly card: CardId;
  readonly places: readonly Place[];
}

/** How the deck is divided. The cards themselves stay in the deck, the hands and the discards. */
export interface Piles {
  /** The cards in each pile, the `uncounted` one left out. */
  readonly sizes: Readonly<Record<Section, number>>;
  /** The flank that was dealt Pincer Move, and has one card more, for as long as that is a secret. */
  readonly uncounted: Flank | 'hidden' | null;
  /** The tactic discards that lie face down. */
  readonly faceDown: number;
  /** Each side's hand, with the card under a commissar's chip, in the order of drawing. */
  readonly held: Readonly<Record<Side, readonly Drawn<MaybeHidden>[]>>;
  /** The pile of the card being played, if it is one that goes back there. */
  readonly playing: Section | null;
  /** The discards that go back to their pile, although they do not name it. */
  readonly filed: readonly Drawn[];
  readonly clues: readonly Clue[];
}

function pilesCheck(is: Checks): Check<Piles> {
  const pile = is.oneOf(SECTIONS);
  const drawn = is.listOf(is.object<Drawn>({ card: is.card, pile }));
  return is.object<Piles>({
    sizes: is.object({ left: is.count, centre: is.count, right: is.count }),
    uncounted: is.orNull(is.oneOf(FLANKS)),
    faceDown: is.count,
    held: is.object({ allies: drawn, axis: drawn }),
    playing: is.orNull(pile),
    filed: drawn,
    clues: is.listOf(is.object<Clue>({ card: is.card, places: is.listOf(is.oneOf(PLACES)) })),
  });
}

export const pilesMark = defineMark(id, pilesCheck);

export const pilesOf = (state: Position): Piles => pilesMark.get(state)!;

/** A copy to change, before it is marked. */
export const copyOf = (piles: Piles): { -readonly [Key in keyof Piles]: Piles[Key] } => ({
  ...piles,
});

const OWN_PILES = new Map<CardId, Section | null>(
  CARD_IDS.map((card) => {
    const { sections } = CARDS[card];
    return [card, sections?.length === 1 ? sections[0]! : null];
  }),
);

/** The pile of a printed card that orders one section only. A user's card counts as a tactic card. */
export const sectionOf = (card: CardId): Section | null => OWN_PILES.get(card) ?? null;

/** The cards in a pile that both sides can count. */
export const countedIn = ({ sizes }: Piles, pile: Section): number => sizes[pile];

export const heldBy = ({ held }: Piles, side: Side): Piles['held'][Side] => held[side];

/** Whether a card of several sections stays with the pile that it was dealt to. */
export const keepsItsPile = (card: CardId): boolean => card === 'recon-in-force' || card === PINCER;

/** General Advance and Air Sortie count as tactic cards. */
export const isTactic = (card: CardId): boolean => !sectionOf(card) && !keepsItsPile(card);

export const sizeOf = (piles: Piles, pile: Section): number =>
  countedIn(piles, pile) + (piles.uncounted !== null && piles.uncounted === pile ? 1 : 0);

/** Where a place begins in `state.deck`. */
export function startOf(piles: Piles, place: Place): number {
  let start = 0;
  for (let i = 0; i < SECTIONS.length && SECTIONS[i] !== place; i++)
    start += sizeOf(piles, SECTIONS[i]!);
  return start;
}

export const placeAt = (piles: Piles, index: number): Place =>
  PLACES.findLast((place) => startOf(piles, place) <= index)!;

export const resized = ({ sizes }: Piles, pile: Section, change: number): Piles['sizes'] => ({
  left: sizes.left + (pile === 'left' ? change : 0),
  centre: sizes.centre + (pile === 'centre' ? change : 0),
  right: sizes.right + (pile === 'right' ? change : 0),
});

export const withHeld = ({ held }: Piles, side: Side, own: Piles['held'][Side]): Piles['held'] =>
  side === 'allies' ? { allies: own, axis: held.axis } : { allies: held.allies, axis: own };

/** The piles once both sides know which flank was dealt Pincer Move. */
export function withPincerCounted(piles: Piles): Piles {
  const { uncounted: flank, clues } = piles;
  if (flank === null || flank === 'hidden') return piles;
  const next = copyOf(piles);
  next.sizes = resized(piles, flank, 1);
  next.uncounted = null;
  next.clues = [...clues, { card: PINCER, places: [flank] }];
  return next;
}

const couldBe = (clue: Clue, card: MaybeHidden, pile: Section): boolean =>
  clue.card === card && clue.places.includes(pile);

/** The clues that still hold once a card from that pile has been seen. */
export function cluesAfter(
  clues: readonly Clue[],
  card: MaybeHidden,
  pile: Section,
): readonly Clue[] {
  const rest = [...clues];
  let isVague = false;
  for (let i = 0; i < rest.length; i++) {
    if (!couldBe(rest[i]!, card, pile)) continue;
    if (rest[i]!.places.length === 1) {
      removeAt(rest, i);
      return rest;
    }
    isVague = true;
  }
  // Among vaguer clues to several copies, there is no telling which one is spent.
  return isVague ? rest.filter((clue) => !couldBe(clue, card, pile)) : clues;
}

const byCard = (a: { card: string }, b: { card: string }): number =>
  a.card < b.card ? -1 : Number(a.card > b.card);

/** Sorts each pile of a deck within itself, and the lists that follow the cards. */
export function sortPiles(state: Position, deck: readonly MaybeHidden[]): void {
  const piles = pilesOf(state);
  const starts = PLACES.map((place) => startOf(piles, place));
  state.deck = starts.flatMap((start, i) => deck.slice(start, starts[i + 1]).sort());
  pilesMark.set(state, {
    ...piles,
    held: { allies: piles.held.allies.toSorted(byCard), axis: piles.held.axis.toSorted(byCard) },
    filed: piles.filed.toSorted(byCard),
    clues: piles.clues.toSorted(byCard),
  });
}
