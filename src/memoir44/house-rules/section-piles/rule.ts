import table from '../../../../data/memoir44/house-rules/section-piles.json';
import { SECTIONS } from '../../board/board.js';
import type { SortieSeams } from '../../expansions/air/air-sorties/rule.js';
import { makeRule } from '../../rules/rule.js';
import { scheduleDraws } from '../../turn/draw.js';
import { checkPiles } from './check.js';
import { makePiles, returnAllDiscards } from './deal.js';
import { drawAt, drawHandler, noteDiscard, noteShown, type PileAction } from './hands.js';
import { id, pilesMark, sortPiles } from './piles.js';
import { concealPiles, imaginePiles } from './secrets.js';

export interface SectionPilesTerms {
  id: 'section-piles';
  settings: {
    /** Under the air rules, the Air Sortie cards of each pile. */
    sortiesInEachPile: number;
    /** The tactic discards that go into an empty pile. */
    tacticCardsInRebuild: number;
  };
  action: PileAction;
  decision: 'draw';
  refusal: 'no-such-pile' | 'pile-empty';
  effect: 'pile-chosen' | 'pile-rebuilt';
  /** @internal */
  seams: SortieSeams;
}

/** House rule 29: Section piles. */
export const sectionPiles = makeRule<SectionPilesTerms>({
  id,
  number: 29,
  title: 'Section piles',
  summary: 'There is a draw pile for each section, and players choose the pile at every draw.',
  settings: table,
  // With no tactic card, a rebuilt pile could still be empty.
  limits: { sortiesInEachPile: [0, 3], tacticCardsInRebuild: [1, 30] },
  actions: { draw: { pile: 'section' } },
  handlers: [drawHandler],
  marks: [pilesMark],
  amend: (below, { sortiesInEachPile }) => ({
    sortieCards: () => ({ allies: 0, axis: 0, deck: sortiesInEachPile * SECTIONS.length }),

    deal(field) {
      below.deal(field);
      makePiles(field);
    },

    // No card can be drawn until its pile is chosen.
    draw: (field, side) => scheduleDraws(field, side, 1),

    drawNamed: (field, side, card) => drawAt(field, side, field.state.deck.indexOf(card)),

    playCard(field, action) {
      below.playCard(field, action);
      noteShown(field.state, field.state.active, action.card, true);
    },

    discard(field, side, card) {
      below.discard(field, side, card);
      noteDiscard(field.state, side, card);
    },

    reshuffle: returnAllDiscards,

    conceal(field, viewer) {
      below.conceal(field, viewer);
      concealPiles(field.state, viewer);
    },

    imagine(field, viewer) {
      imaginePiles(field, viewer);
      below.imagine(field, viewer);
    },

    sortLists(field) {
      const deck = [...field.state.deck];
      below.sortLists(field);
      sortPiles(field.state, deck);
    },

    checkSave(field, demand) {
      below.checkSave(field, demand);
      checkPiles(field.state, demand);
    },
  }),
});
