import table from '../../../../data/memoir44/house-rules/section-piles.json';
import { pickIndex, takeRandom } from '../../../core/chance.js';
import { deepFreeze } from '../../../core/commit.js';
import type { Rng } from '../../../core/rng.js';
import { SECTIONS, type Section } from '../../board/board.js';
import { removeCard, type CardId } from '../../cards.js';
import { emit, type Field } from '../../rules/field.js';
import { settingsIn } from '../../rules/rule.js';
import type { Position } from '../../state.js';
import {
  AIR_SORTIE,
  copyOf,
  FLANKS,
  id,
  isTactic,
  pilesMark,
  pilesOf,
  PINCER,
  resized,
  sectionOf,
  startOf,
  type Clue,
  type Drawn,
  type Flank,
  type Piles,
  type Place,
} from './piles.js';
import type { SectionPilesTerms } from './rule.js';

const settingsOf = settingsIn(id, table);

const NO_PILES: Piles = deepFreeze({
  sizes: { left: 0, centre: 0, right: 0 },
  uncounted: null,
  faceDown: 0,
  held: { allies: [], axis: [] },
  playing: null,
  filed: [],
  clues: [],
});

/** A pile's part of so many cards. One left over goes to the centre, and two go to the flanks. */
const shareOf = (count: number, pile: Section): number =>
  Math.floor(count / SECTIONS.length) +
  (count % SECTIONS.length === (pile === 'centre' ? 1 : FLANKS.length) ? 1 : 0);

function takeSome(rng: Rng, pool: CardId[], count: number): CardId[] {
  const taken: CardId[] = [];
  while (taken.length < count && pool.length > 0) taken.push(takeRandom(rng, pool));
  return taken;
}

const cluesTo = (cards: readonly CardId[], places: readonly Place[]): Clue[] =>
  cards.map((card) => ({ card, places }));

/** Puts cards into a pile, and notes what the players have learnt from that. */
function addToPile(state: Position, pile: Section, cards: CardId[], clues: Clue[] = []): void {
  const piles = pilesOf(state);
  state.deck.splice(startOf(piles, pile), 0, ...cards);
  const next = copyOf(piles);
  next.sizes = resized(piles, pile, cards.length);
  if (clues.length > 0) next.clues = piles.clues.concat(clues);
  pilesMark.set(state, next);
}

function addPincer(state: Position, flank: Flank): void {
  addToPile(state, flank, [PINCER], cluesTo([PINCER], [flank]));
}

function shareOut({ state, rng }: Field, tactics: CardId[]): void {
  const { length } = tactics;
  for (const pile of SECTIONS)
    addToPile(state, pile, takeSome(rng, tactics, shareOf(length, pile)));
}

function dealPincers({ state, rng }: Field, pincers: CardId[]): void {
  if (pincers.length !== 1) {
    return pincers.forEach((_, i) => addPincer(state, FLANKS[i % FLANKS.length]!));
  }
  // Counting a lone one would show which flank has it.
  const uncounted = FLANKS[pickIndex(rng, FLANKS.length)]!;
  const next = copyOf(pilesOf(state));
  state.deck.splice(startOf(next, uncounted), 0, PINCER);
  next.uncounted = uncounted;
  pilesMark.set(state, next);
}

/** Divides the deck into the three piles. */
export function makePiles(field: Field): void {
  const { state } = field;
  const cards = state.deck.splice(0) as CardId[];
  const sections = cards.map(sectionOf);
  const others = cards.filter((_, i) => sections[i] === null);
  const copiesOf = (wanted: CardId): CardId[] => others.filter((card) => card === wanted);
  pilesMark.set(state, NO_PILES);
  for (const pile of SECTIONS) {
    const shared = [copiesOf('recon-in-force'), copiesOf(AIR_SORTIE)].flatMap((copies) =>
      copies.slice(0, shareOf(copies.length, pile)),
    );
    const own = cards.filter((_, i) => sections[i] === pile);
    addToPile(state, pile, own.concat(shared), cluesTo(shared, [pile]));
  }
  shareOut(
    field,
    others.filter((card) => isTactic(card) && card !== AIR_SORTIE),
  );
  dealPincers(field, copiesOf(PINCER));
}

const hasSectionDiscards = (state: Position, pile: Section): boolean =>
  state.discards.some((card) => sectionOf(card) === pile) ||
  pilesOf(state).filed.some((drawn) => drawn.pile === pile);

function returnSectionDiscards(state: Position, pile: Section): void {
  const cards: CardId[] = [];
  const others: CardId[] = [];
  for (const card of state.discards) (sectionOf(card) === pile ? cards : others).push(card);
  state.discards = others;
  const clues: Clue[] = [];
  const filed: Drawn[] = [];
  for (const drawn of pilesOf(state).filed) {
    if (drawn.pile !== pile) filed.push(drawn);
    else {
      removeCard(others, drawn.card);
      cards.push(drawn.card);
      clues.push({ card: drawn.card, places: [pile] });
    }
  }
  const next = copyOf(pilesOf(state));
  next.filed = filed;
  pilesMark.set(state, next);
  addToPile(state, pile, cards, clues);
}

/** A clue, once the face-down discards have gone to these places. */
function widened(clue: Clue, places: readonly Place[]): Clue {
  if (!clue.places.includes('face-down')) return clue;
  const wider: Place[] = [];
  for (const place of clue.places) if (place !== 'face-down') wider.push(place);
  for (const place of places) if (!wider.includes(place)) wider.push(place);
  return { card: clue.card, places: wider };
}

/** Picks up all the tactic discards, face down and face up. Where they go may depend on their number. */
function gatherTactics(state: Position, placesFor: (count: number) => readonly Place[]): CardId[] {
  const piles = pilesOf(state);
  const tactics = state.deck.splice(startOf(piles, 'face-down')) as CardId[];
  const firstFaceUp = tactics.length;
  const others: CardId[] = [];
  for (const card of state.discards) (isTactic(card) ? tactics : others).push(card);
  state.discards = others;
  const places = placesFor(tactics.length);
  const clues = [...piles.clues];
  for (let i = 0; i < clues.length; i++) clues[i] = widened(clues[i]!, places);
  for (let i = firstFaceUp; i < tactics.length; i++) clues.push({ card: tactics[i]!, places });
  const next = copyOf(piles);
  next.faceDown = 0;
  next.clues = clues;
  pilesMark.set(state, next);
  return tactics;
}

const hasTacticDiscards = (state: Position): boolean =>
  pilesOf(state).faceDown > 0 || state.discards.some(isTactic);

export const canRebuild = (field: Field, pile: Section): boolean =>
  field.rules.reusesDiscards(field) &&
  (hasTacticDiscards(field.state) || hasSectionDiscards(field.state, pile));

/** Refills an empty pile. The tactic discards left over lie face down, or they would give it away. */
export function rebuild(field: Field, pile: Section): void {
  const { state, rng } = field;
  const { tacticCardsInRebuild } = settingsOf(field);
  const tactics = gatherTactics(state, (count) =>
    count <= tacticCardsInRebuild ? [pile] : [pile, 'face-down'],
  );
  returnSectionDiscards(state, pile);
  addToPile(state, pile, takeSome(rng, tactics, tacticCardsInRebuild));
  state.deck.push(...tactics);
  const next = copyOf(pilesOf(state));
  next.faceDown = tactics.length;
  pilesMark.set(state, next);
  emit<SectionPilesTerms>(field, {
    type: 'rule-applied',
    rule: id,
    effect: 'pile-rebuilt',
    value: pile,
  });
}

/** Puts every discard back. The piles are not dealt afresh: their sizes would betray the hands. */
export function returnAllDiscards(field: Field): void {
  const { state } = field;
  if (state.discards.length === 0 && !hasTacticDiscards(state)) return;
  shareOut(
    field,
    gatherTactics(state, () => SECTIONS),
  );
  for (const pile of SECTIONS) returnSectionDiscards(state, pile);
  emit(field, { type: 'deck-rebuilt', rule: id });
}
