import { memoir44 } from '../../../../src/index.js';
import { finishTurn, options, play, position } from '../../position.js';

/** A position under the Air Rules, with a unit of each side far from the action. */
export const airPosition = ({ units = {}, specialRules = {}, ...rest } = {}) =>
  position({
    units: { M1: 'allies infantry', M9: 'axis infantry', ...units },
    specialRules: { airRules: {}, ...specialRules },
    nations: { allies: 'us', axis: 'de' },
    ...rest,
  });

/** Plays an Air Sortie alone, and flies a new aircraft along the hexes, the first being its entry. */
export function sortie(state, model, [entry, ...path]) {
  const entered = play(state, 'play-card air-sortie', `sortie ${model}`, `enter ${entry}`);
  return flyOn(entered, entry, path);
}

export const flyOn = (state, from, path) =>
  play(state, `start-flight ${from}`, ...path.map((hex) => `fly ${hex}`));

export const aircraftOf = (state, side = 'allies') =>
  state.units.findLast((unit) => unit.type === 'aircraft' && unit.side === side);

/** The name of the hex of a side's last aircraft, or `null` if it has left. */
export function aircraftHex(state, side) {
  const { hex } = aircraftOf(state, side);
  return hex === -1 ? null : memoir44.hexName(state, hex);
}

/** The active side plays a Probe and orders nothing. */
export function idleTurn(state) {
  const played = play(state, options(state, 'play-card probe')[0]);
  return played.turn === state.turn ? finishTurn(played) : played;
}
