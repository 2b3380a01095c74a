import { memoir44 } from '../../src/index.js';
import { diceFor, hex, options, play, position, unitOn } from './position.js';

/** A position with a spare unit of each side in a far corner, so that no loss ends the game. */
export const skirmish = ({ units, ...rest }) =>
  position({ ...rest, units: { M1: 'allies infantry', M9: 'axis infantry', ...units } });

/** Orders the unit on a hex with Direct from HQ, and plays the lines. */
export const command = (setUp, name, ...lines) =>
  play(skirmish(setUp), 'play-card direct-from-hq', `order ${name}`, ...lines);

/** Ends the orders and the moves, if they are still open. */
export function toBattle(state) {
  const [end] = [...options(state, 'end-orders'), ...options(state, 'end-moves')];
  return end ? toBattle(play(state, end)) : state;
}

export const attacks = (state) => options(toBattle(state), 'attack');

/** The choices that an attack has left open, sorted: retreat, taking ground or overrun. */
export function offers(state) {
  const all = options(state);
  const open = all.some((line) => /^(retreat|hold|decline)/.test(line));
  return open ? all.sort() : [];
}

export const words = (text) => text.split(' ').filter(Boolean).sort();

/** The dice at a distance of 1, 2, 3… hexes along an empty row, as far as there are any. */
export function diceByRange(attacker, target, { left, rules, terrain } = {}) {
  const dice = [...'BCDEFGHIJ'].map((letter) => {
    const units = { A5: `allies ${attacker}`, [`${letter}5`]: `axis ${target}` };
    const state = skirmish({ units, rules, terrain, left: left ? { A5: left } : {} });
    return diceFor(state, 'A5', `${letter}5`);
  });
  return dice.join(' ').replace(/( ?0)+$/, '');
}

/** The refusal of an action whose units and hexes are given by name. */
export function refusalOf(state, { unit, target, to, ...action }) {
  const id = (name) => (typeof name === 'string' ? unitOn(state, name).id : name);
  return memoir44.checkAction(state, {
    ...action,
    unit: id(unit),
    target: id(target),
    to: typeof to === 'string' ? hex(state, to) : to,
  });
}

/** Every hex of the board. */
export const allHexes = (state) => state.occupants.map((_, index) => index);
