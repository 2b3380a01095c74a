import { createRng, memoir44 } from '../../../src/index.js';
import { options, play, scenarioOf } from '../position.js';

export const PILES = ['left', 'centre', 'right'];

export const markOf = (state) => state.marks['section-piles'];

export const sizesOf = (state) => PILES.map((pile) => markOf(state).sizes[pile]);

/** The cards of each pile in a full state, and the tactic discards that lie face down. */
export function contentsOf(state) {
  const { sizes, uncounted } = markOf(state);
  const rest = [...state.deck];
  const piles = PILES.map((pile) => [pile, rest.splice(0, sizes[pile] + +(uncounted === pile))]);
  return { ...Object.fromEntries(piles), faceDown: rest };
}

export const pileWith = (state, card) =>
  PILES.find((pile) => contentsOf(state)[pile].includes(card));

/** The section that a card's id names, if any. */
export const sectionIn = (card) => PILES.find((pile) => card.endsWith(`-${pile}`));

export const isTactic = (card) =>
  !sectionIn(card) && card !== 'recon-in-force' && card !== 'pincer-move';

/** A game at its first draw. */
export function undealt({ rules = [], seed = 1, skipEmptyAmbush = true, units, ...rest } = {}) {
  const scenario = scenarioOf({
    units: { M1: 'allies infantry', M9: 'axis infantry', ...units },
    ...rest,
  });
  const houseRules = ['section-piles', ...rules];
  return memoir44.createGame(scenario, { houseRules, skipEmptyAmbush }, createRng(seed));
}

/** Draws with the luck to get this card: `'barrage'`, or with a pile `'recon-in-force left'`. */
export function drawCard(state, text) {
  const [card, pile = pileWith(state, card)] = text.split(' ');
  const index = contentsOf(state)[pile].indexOf(card);
  return memoir44.applyAction(state, { type: 'draw', pile }, { int: () => index });
}

/** A game in which the Allies, then the Axis, have drawn these hands. */
export function dealt({ allies = ['probe-left'], axis = ['probe-right'], ...rest } = {}) {
  const cards = { allies: allies.length, axis: axis.length };
  return [...allies, ...axis].reduce(drawCard, undealt({ cards, ...rest }));
}

/** Ends the phases and declines the offers, up to the next draw or the next turn. */
export function toDraw(state) {
  let next = state;
  while (next.turn === state.turn && !next.outcome && options(next, 'draw').length === 0) {
    next = play(next, options(next).at(-1));
  }
  return next;
}

/** Plays a card and orders nothing. */
export const spend = (state, card) => toDraw(play(state, `play-card ${card}`));

/**
 * Plays idle turns, up to the first draw at which `done` holds. Draws are from the first of `piles`
 * that has a card. Their Finest Hour is never given up, so nothing is rebuilt on the way.
 */
export function idleUntil(start, piles, done, seed = 1) {
  const [state, rng] = [memoir44.clone(start), createRng(seed)];
  while (!state.outcome) {
    const legal = memoir44.legalActions(state).filter(({ card }) => card !== 'their-finest-hour');
    const draws = legal[0].type === 'draw';
    if (draws && done(state)) break;
    const pile = piles.find((other) => markOf(state).sizes[other] > 0);
    const idle = 'card' in legal[0] ? legal[0] : legal.at(-1);
    memoir44.step(state, draws ? { type: 'draw', pile } : idle, rng);
  }
  return state;
}

export const drained = (state, ...piles) =>
  idleUntil(state, piles, (now) => piles.every((pile) => markOf(now).sizes[pile] === 0));
