import { expect } from 'vitest';
import * as game from '../../src/memoir44/index.js';
import { contentsOf, isTactic, markOf, PILES, sectionIn } from '../memoir44/house-rules/piles.js';
import { pick } from './game-suite.js';

const inPlay = (command) => (command && !command.discarded ? command.card : []);

const allCards = ({ deck, discards, removed, command, players: { allies, axis } }) =>
  [
    deck,
    discards,
    removed,
    inPlay(command),
    ...[allies, axis].flatMap((own) => [own.hand, own.faceDown, own.faceUp]),
  ]
    .flat()
    .sort()
    .join();

/** Every card as `section-piles` places it, each section card with its own pile. */
function cardsByPile(state) {
  const { held, filed } = markOf(state);
  const { faceDown, ...piles } = contentsOf(state);
  const placed = [
    ...PILES.flatMap((pile) => piles[pile].map((card) => ({ card, pile }))),
    ...held.allies,
    ...held.axis,
    ...filed,
  ];
  return [
    placed.filter(({ card, pile }) => (sectionIn(card) ?? pile) === pile).map(({ card }) => card),
    faceDown.filter(isTactic),
    state.discards.filter((card) => sectionIn(card) || isTactic(card)),
    state.removed,
    inPlay(state.command),
    state.players.allies.faceUp,
    state.players.axis.faceUp,
  ]
    .flat()
    .sort()
    .join();
}

/** Cards are conserved, each in one place, and figures change only as the events say. */
export function watch(start) {
  const cards = allCards(start);
  const figures = [];
  let mark;
  return (state) => {
    if (allCards(state) !== cards) expect(allCards(state)).toBe(cards);
    const cardMoved = markOf(state) !== mark || state.events.some(({ type }) => /^card/.test(type));
    mark = markOf(state);
    if (mark && cardMoved && cardsByPile(state) !== cards) expect(cardsByPile(state)).toBe(cards);
    for (const unit of state.units) figures[unit.id] ??= unit.strength;
    for (const event of state.events) {
      if (event.type === 'figures-lost') figures[event.unit] -= event.figures;
      if (event.type === 'figures-gained') figures[event.unit] += event.figures;
    }
    for (const unit of state.units) {
      const sound =
        unit.figures === figures[unit.id] &&
        unit.figures <= unit.strength &&
        (unit.figures > 0 || unit.hex === -1);
      if (!sound)
        expect.fail(
          `Unit ${unit.id} has ${unit.figures} figures, and its events say ${figures[unit.id]}`,
        );
    }
    state.occupants.forEach(
      (id, hex) =>
        id === -1 || state.units[id].hex === hex || expect.fail(`Hex ${hex} has a stale occupant`),
    );
  };
}

/** Swaps cards between the enemy's hand and the deck, and reorders the deck. */
function shuffleDeck({ deck }, enemy, rng) {
  const swapped = (card) =>
    deck.length === 0 ? card : deck.splice(rng.int(deck.length), 1, card)[0];
  enemy.hand = enemy.hand.map(swapped);
  enemy.faceDown = enemy.faceDown.map(swapped);
  deck.reverse();
}

/**
 * Under `section-piles`: swaps tactic cards between the piles and the face-down discards, moves an
 * uncounted Pincer Move, and gives the enemy other cards of the same piles, in another order.
 */
function shufflePiles(state, side, rng) {
  const mark = structuredClone(markOf(state));
  const contents = contentsOf(state);
  const tactics = Object.values(contents).flat().filter(isTactic);
  for (const place in contents) {
    contents[place] = contents[place]
      .map((card) => (isTactic(card) ? tactics.splice(rng.int(tactics.length), 1)[0] : card))
      .reverse();
  }
  const index = contents[mark.uncounted]?.indexOf('pincer-move') ?? -1;
  if (index !== -1) {
    const pincer = contents[mark.uncounted].splice(index, 1);
    mark.uncounted = pick(['left', 'right'], rng);
    contents[mark.uncounted].push(...pincer);
  }
  const held = mark.held[side].map(({ card, pile }) => {
    const cards = contents[pile];
    return {
      card: cards.length > 0 ? cards.splice(rng.int(cards.length), 1, card)[0] : card,
      pile,
    };
  });
  // Both sides know which piles the two cards of a Recon came from.
  if (!state.pending.some(({ type }) => type === 'keep-one')) held.reverse();
  mark.held[side] = held;
  const enemy = state.players[side];
  enemy.hand = held.map(({ card }) => card);
  enemy.faceDown = enemy.hand.splice(0, enemy.faceDown.length);
  state.deck = Object.values(contents).flat();
  state.marks = { ...state.marks, 'section-piles': mark };
}

export function withOtherSecret(state, side, rng) {
  const other = game.clone(state);
  const enemy = side === 'allies' ? 'axis' : 'allies';
  if (markOf(other)) shufflePiles(other, enemy, rng);
  else shuffleDeck(other, other.players[enemy], rng);
  other.events = other.events.map((event) =>
    event.type === 'card-drawn' && event.side !== side
      ? { ...event, card: pick(['ambush', 'barrage'], rng) }
      : event,
  );
  return other;
}
