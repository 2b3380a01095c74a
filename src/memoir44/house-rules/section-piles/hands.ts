import { pickIndex } from '../../../core/chance.js';
import { SECTIONS, type Section } from '../../board/board.js';
import { removeAt, type CardId } from '../../cards.js';
import { refusal } from '../../refusals.js';
import { emit, type Field } from '../../rules/field.js';
import { defineHandler } from '../../rules/handler.js';
import type { Side } from '../../side.js';
import { playerOf, type Position } from '../../state.js';
import type { Draw } from '../../turn/draw.js';
import { canRebuild, rebuild } from './deal.js';
import {
  cluesAfter,
  copyOf,
  countedIn,
  heldBy,
  id,
  keepsItsPile,
  pilesMark,
  pilesOf,
  PINCER,
  placeAt,
  resized,
  sectionOf,
  sizeOf,
  startOf,
  withHeld,
  withPincerCounted,
  type Piles,
} from './piles.js';
import type { SectionPilesTerms } from './rule.js';

export type PileAction = {
  /** Draws one card under the `section-piles` house rule. */
  type: 'draw';
  /** It is named as its cards are, and is the same pile for both sides. */
  pile: Section;
};

const DRAWS = SECTIONS.map((pile): PileAction => Object.freeze({ type: 'draw', pile }));

const NO_SUCH_PILE = {
  ...refusal<SectionPilesTerms>(
    'no-such-pile',
    'A card is drawn from a pile: left, centre or right',
  ),
  rule: id,
};
const EMPTY_PILE = {
  ...refusal<SectionPilesTerms>('pile-empty', 'That pile is empty, and cannot be rebuilt'),
  rule: id,
};

const mayChoose = (field: Field, piles: Piles, pile: Section): boolean =>
  countedIn(piles, pile) > 0 || canRebuild(field, pile);

function drawFrom(field: Field, side: Side, pile: Section): void {
  const { state } = field;
  emit<SectionPilesTerms>(field, {
    type: 'rule-applied',
    rule: id,
    effect: 'pile-chosen',
    side,
    value: pile,
  });
  if (countedIn(pilesOf(state), pile) === 0) rebuild(field, pile);
  const piles = pilesOf(state);
  drawAt(field, side, startOf(piles, pile) + pickIndex(field.rng, sizeOf(piles, pile)));
}

/** Draws the card at that index of the deck, which is in one of the three piles. */
export function drawAt(field: Field, side: Side, index: number): void {
  const { state } = field;
  const piles = pilesOf(state);
  const pile = placeAt(piles, index) as Section;
  const card = state.deck[index] as CardId;
  removeAt(state.deck, index);

  const { hand } = playerOf(state, side);
  const { length } = hand;
  field.rules.receive(field, side, card);
  // An Air Sortie is laid face up instead.
  const inHand = hand.length > length;
  const next = copyOf(piles);
  next.sizes = resized(piles, pile, -1);
  if (inHand) next.held = withHeld(piles, side, [...heldBy(piles, side), { card, pile }]);
  else next.clues = cluesAfter(piles.clues, card, pile);
  // Whether a flank is empty now, or has one card more, is plain to see.
  const tells = pile !== 'centre' && countedIn(next, pile) === 0;
  pilesMark.set(state, tells ? withPincerCounted(next) : next);
}

export const drawHandler = defineHandler<Draw, SectionPilesTerms>({
  type: 'draw',
  fields: (is) => ({ side: is.side }),
  waits(field) {
    const piles = pilesOf(field.state);
    for (const draw of DRAWS) if (mayChoose(field, piles, draw.pile)) return true;
    return false;
  },
  options(field, _, out) {
    const piles = pilesOf(field.state);
    for (const draw of DRAWS) if (mayChoose(field, piles, draw.pile)) out.push(draw);
  },
  perform(field, { side }, action) {
    if (action.type === 'draw') drawFrom(field, side, action.pile);
  },
  run: (field) => field.rules.runOut(field),
  refuse(field, _, action) {
    if (action.type !== 'draw') return null;
    if (!SECTIONS.includes(action.pile)) return NO_SUCH_PILE;
    return mayChoose(field, pilesOf(field.state), action.pile) ? null : EMPTY_PILE;
  },
});

/**
 * Notes that a card has left a hand for all to see, as the turn's card or as a discard. Of two
 * alike it is the one drawn last, as it must be after a Recon.
 */
export function noteShown(state: Position, side: Side, card: CardId, played: boolean): void {
  const piles = card === PINCER ? withPincerCounted(pilesOf(state)) : pilesOf(state);
  const own = heldBy(piles, side);
  let index = own.length - 1;
  while (index >= 0 && own[index]!.card !== card) index--;
  if (index === -1) return;
  const { pile } = own[index]!;
  const next = copyOf(piles);
  next.held = withHeld(piles, side, own.toSpliced(index, 1));
  if (keepsItsPile(card)) {
    if (played) next.playing = pile;
    else next.filed = [...piles.filed, { card, pile }];
  }
  if (!sectionOf(card)) next.clues = cluesAfter(piles.clues, card, pile);
  pilesMark.set(state, next);
}

/** Notes a discard, which is either straight from the hand or a card that has been played. */
export function noteDiscard(state: Position, side: Side, card: CardId): void {
  const piles = pilesOf(state);
  const { hand, faceDown } = playerOf(state, side);
  if (heldBy(piles, side).length > hand.length + faceDown.length) {
    noteShown(state, side, card, false);
  } else if (piles.playing && keepsItsPile(card)) {
    const next = copyOf(piles);
    next.filed = [...piles.filed, { card, pile: piles.playing }];
    next.playing = null;
    pilesMark.set(state, next);
  }
}
