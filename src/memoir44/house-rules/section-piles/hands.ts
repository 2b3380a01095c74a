import { pickIndex } from '../../../core/chance.js';
import { refusal } from '../../../core/errors.js';
import { SECTIONS, type Section } from '../../board/board.js';
import type { CardId } from '../../cards.js';
import { emit, type Field } from '../../rules/field.js';
import { defineStep } from '../../rules/step.js';
import type { Side } from '../../side.js';
import { playerOf, type Position } from '../../state.js';
import type { Draw } from '../../turn/draw.js';
import { canRebuild, rebuild } from './deal.js';
import {
  cluesAfter,
  id,
  keepsItsPile,
  pilesMark,
  pilesOf,
  PINCER,
  resized,
  sectionOf,
  sizeOf,
  startOf,
  withHeld,
  withPincerCounted,
  type Piles,
} from './piles.js';

/** Draws one card. A pile is named as its cards are, and is the same pile for both sides. */
export type PileAction = { type: 'draw'; pile: Section };

const NO_SUCH_PILE = {
  ...refusal('no-such-pile', 'A card is drawn from a pile: left, centre or right'),
  rule: id,
};
const EMPTY_PILE = {
  ...refusal('pile-empty', 'That pile is empty, and cannot be rebuilt'),
  rule: id,
};

const mayChoose = (field: Field, pile: Section): boolean =>
  pilesOf(field.state).sizes[pile] > 0 || canRebuild(field, pile);

function drawFrom(field: Field, side: Side, pile: Section): void {
  const { state } = field;
  emit(field, { type: 'rule-applied', rule: id, effect: 'pile-chosen', side, value: pile });
  if (pilesOf(state).sizes[pile] === 0) rebuild(field, pile);
  const piles = pilesOf(state);
  const index = startOf(piles, pile) + pickIndex(field.rng, sizeOf(piles, pile));
  const card = state.deck[index] as CardId;
  state.deck.splice(index, 1);

  const { hand } = playerOf(state, side);
  const { length } = hand;
  field.rules.receive(field, side, card);
  // An Air Sortie is laid face up instead.
  const inHand = hand.length > length;
  const next: Piles = {
    sizes: resized(piles, pile, -1),
    uncounted: piles.uncounted,
    faceDown: piles.faceDown,
    held: inHand ? withHeld(piles, side, [...piles.held[side], { card, pile }]) : piles.held,
    playing: piles.playing,
    filed: piles.filed,
    clues: inHand ? piles.clues : cluesAfter(piles.clues, card, pile),
  };
  // Whether a flank is empty now, or has one card more, is plain to see.
  const tells = pile !== 'centre' && next.sizes[pile] === 0;
  pilesMark.set(state, tells ? withPincerCounted(next) : next);
}

export const drawStep = defineStep<Draw>({
  type: 'draw',
  fields: (is) => ({ side: is.side }),
  waits: (field) => SECTIONS.some((pile) => mayChoose(field, pile)),
  options(field, _, out) {
    for (const pile of SECTIONS) if (mayChoose(field, pile)) out.push({ type: 'draw', pile });
  },
  perform(field, { side }, action) {
    if (action.type === 'draw') drawFrom(field, side, action.pile);
  },
  run: (field) => field.rules.runOut(field),
  refuse(field, _, action) {
    if (action.type !== 'draw') return null;
    if (!SECTIONS.includes(action.pile)) return NO_SUCH_PILE;
    return mayChoose(field, action.pile) ? null : EMPTY_PILE;
  },
});

/**
 * Notes that a card has left a hand for all to see, as the turn's card or as a discard. Of two
 * alike it is the one drawn last, as it must be after a Recon.
 */
export function noteShown(state: Position, side: Side, card: CardId, played: boolean): void {
  const piles = card === PINCER ? withPincerCounted(pilesOf(state)) : pilesOf(state);
  const own = piles.held[side];
  const index = own.findLastIndex((drawn) => drawn.card === card);
  if (index === -1) return;
  const { pile } = own[index]!;
  const goesBack = keepsItsPile(card);
  pilesMark.set(state, {
    sizes: piles.sizes,
    uncounted: piles.uncounted,
    faceDown: piles.faceDown,
    held: withHeld(piles, side, own.toSpliced(index, 1)),
    playing: goesBack && played ? pile : piles.playing,
    filed: goesBack && !played ? [...piles.filed, { card, pile }] : piles.filed,
    clues: sectionOf(card) ? piles.clues : cluesAfter(piles.clues, card, pile),
  });
}

/** Notes a discard, which is either straight from the hand or a card that has been played. */
export function noteDiscard(state: Position, side: Side, card: CardId): void {
  const piles = pilesOf(state);
  const { hand, faceDown } = playerOf(state, side);
  if (piles.held[side].length > hand.length + faceDown.length) {
    noteShown(state, side, card, false);
  } else if (piles.playing && keepsItsPile(card)) {
    const filed = [...piles.filed, { card, pile: piles.playing }];
    pilesMark.set(state, { ...piles, playing: null, filed });
  }
}
