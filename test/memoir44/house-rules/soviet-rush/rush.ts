import { memoir44 } from '../../../../src/index.js';
import { army, words } from '../../commands.js';
import { finishTurn, options, play, withHands } from '../../position.js';
import { refusalOf, skirmish } from '../../skirmish.js';

export const RUSH = 'soviet-rush';

/** Soviet infantry on these hexes, holding one card. */
export const front = (card, hexes, { units, rules = [], ...spec } = {}) =>
  skirmish({
    rules: [RUSH, ...rules],
    nations: { allies: 'ru' },
    hands: { allies: [card.split(/[ :]/)[0]] },
    units: { ...army('allies infantry', hexes), ...units },
    ...spec,
  });

/** The same, with the card played. */
export const ordering = (card, hexes, spec) => play(front(card, hexes, spec), `play-card ${card}`);

/** Starts a line with the first of these units, and adds the others. */
export const form = (state, hexes) =>
  play(state, ...words(hexes).map((hex, i) => `${i === 0 ? 'start' : 'join'}-rush ${hex}`));

/** Forms a line, and orders it. */
export function order(state, hexes) {
  const formed = form(state, hexes);
  return options(formed, 'join-rush').length > 0 ? play(formed, 'order-rush') : formed;
}

/** Plays a card, orders these units as a rush, and plays the lines. */
export const rush = (card, hexes, spec, ...lines) =>
  play(order(ordering(card, hexes, spec), hexes), ...lines);

/** Ends the turn, and has the other side play a card. */
export function nextTurn(state, card) {
  const next = options(state, 'play-card').length > 0 ? state : finishTurn(state);
  return play(withHands(next, { [next.active]: [card] }), `play-card ${card}`);
}

/** Ends the Soviet turn, lets the enemy do nothing, and plays a card. */
export const turnAfter = (state, card) => nextTurn(nextTurn(state, 'assault-right'), card);

export const codeOf = (state, type, unit, rest) => refusalOf(state, { type, unit, ...rest })?.code;

/** Where the Soviet units are, in the order in which they were listed, the spare one left out. */
export const places = (state) =>
  state.units
    .filter(({ side }) => side === 'allies')
    .slice(1)
    .map(({ hex }) => (hex === -1 ? 'off' : memoir44.hexName(state, hex)))
    .join(' ');

export const offeredTo = (state, prefix) =>
  options(state, `${prefix} `)
    .map((line) => line.slice(prefix.length + 1))
    .sort()
    .join(' ');
