import { memoir44 } from '../../../src/index.js';
import { eventsOf, options, play } from '../position.js';
import { skirmish } from '../skirmish.js';

/** What a rule reported of the last action. */
export const effectsOf = (state, rule) =>
  eventsOf(state, 'rule-applied')
    .filter((event) => event.rule === rule)
    .map(({ effect }) => effect);

/** A skirmish in which the first player has played the card of `line`, and then the other lines. */
export function withCard(line, setUp, ...lines) {
  const hands = { [setUp.first ?? 'allies']: [line.split(' ')[0]], ...setUp.hands };
  return play(skirmish({ ...setUp, hands }), `play-card ${line}`, ...lines);
}

export const toMoves = (state) =>
  options(state, 'end-orders').length > 0 ? play(state, 'end-orders') : state;

/** How far east along row 5 the unit on a hex of that row may move now. */
export function hexesEast(state, from) {
  const ends = options(toMoves(state), `move ${from} `).filter((line) => /[A-M]5$/.test(line));
  return Math.max(0, ...ends.map((line) => line.charCodeAt(line.length - 2) - from.charCodeAt(0)));
}

export const reloaded = (state) => memoir44.load(memoir44.save(state));
