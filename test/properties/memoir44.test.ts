import { expect } from 'vitest';
import { game } from '../../src/memoir44/contract.js';
import { describeGame, pick } from './game-suite.js';
import { setups } from './memoir44-setups.js';

const allCards = ({ deck, discards, removed, command, players: { allies, axis } }) =>
  [
    deck,
    discards,
    removed,
    command?.card ?? [],
    ...[allies, axis].flatMap((own) => [own.hand, own.faceDown, own.faceUp]),
  ]
    .flat()
    .sort()
    .join();

/** Cards are conserved, and figures change only as the events say. */
function watch(start) {
  const cards = allCards(start);
  const figures = [];
  return (state) => {
    if (allCards(state) !== cards) expect(allCards(state)).toBe(cards);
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
function withOtherSecret(state, side, rng) {
  const other = game.clone(state);
  const enemy = other.players[side === 'allies' ? 'axis' : 'allies'];
  const swapped = (card) =>
    other.deck.length === 0 ? card : other.deck.splice(rng.int(other.deck.length), 1, card)[0];
  enemy.hand = enemy.hand.map(swapped);
  enemy.faceDown = enemy.faceDown.map(swapped);
  other.deck.reverse();
  other.events = other.events.map((event) =>
    event.type === 'card-drawn' && event.side !== side
      ? { ...event, card: pick(['ambush', 'barrage'], rng) }
      : event,
  );
  return other;
}

describeGame("Memoir '44", game, { setups, watch, withOtherSecret, longest: 200_000 });
