import { memoir44 } from '../../src/index.js';
import { options, play, position } from './position.js';

export const words = (text) => text.split(' ').filter(Boolean);

/** Units of one kind on several hexes: `army('allies infantry', 'A1 B1')`. */
export const army = (unit, hexes) => Object.fromEntries(words(hexes).map((hex) => [hex, unit]));

/** A position in which the first player holds only the card of `line`, and has played it. */
export function played(line, spec) {
  const [card] = line.split(/[ :]/);
  const hands = { [spec.first ?? 'allies']: [card], ...spec.hands };
  return play(position({ ...spec, hands }), `play-card ${line}`);
}

/** The hexes named by the legal actions that start with `prefix`, as one text. */
export const offered = (state, prefix) =>
  options(state, `${prefix} `)
    .map((line) => line.slice(prefix.length + 1))
    .join(' ');

export const orderable = (state) => offered(state, 'order');

/** Orders the first unit on offer until none is, and names those ordered. */
export function orderAll(state) {
  const [first] = words(orderable(state));
  return first ? `${first} ${orderAll(play(state, `order ${first}`))}`.trim() : '';
}

export const refusalOf = (state, action) => memoir44.checkAction(state, action)?.code ?? null;

export const score = ({ players }) => [players.allies.medals, players.axis.medals];

/** The same state, with these cards on top of its draw pile, in the order in which `play` draws. */
export function withDraws(state, [first, ...later]) {
  const next = memoir44.clone(state);
  for (const card of [first, ...later]) {
    if (!next.deck.includes(card)) throw new Error(`The deck has no ${card} left`);
    next.deck.splice(next.deck.indexOf(card), 1);
  }
  next.deck = [first, ...next.deck, ...later.reverse()];
  return next;
}
