import { createRng, fulda } from '../../src/index.js';
import * as town from '../fulda/position.js';
import { play, position } from '../memoir44/position.js';

/** Allied infantry next to Axis infantry, and another far off. The Allies choose a card. */
export const duel = (...lines) =>
  play(
    position({ units: { G5: 'allies infantry', H5: 'axis infantry', A1: 'allies infantry' } }),
    ...lines,
  );

/** One NATO squad, and an enemy that smoke keeps from reacting. NATO chooses a force. */
export const patrol = (...lines) =>
  town.play(
    town.position({
      smoke: ['1109'],
      blocks: { '0303': 'nato rifle-squad', 1109: 'pact rifle-squad' },
    }),
    ...lines,
  );

/** The first turn, where the Pact has asked for no support and NATO may call its mortars. */
export function theyreComing() {
  const rng = createRng(1);
  const start = fulda.createGame(fulda.scenarios[2], { setUp: 'ready-made' }, rng);
  return fulda.applyAction(start, { type: 'decline' }, rng);
}

/** A `.m44` file: Allied infantry next to Axis infantry in a forest, in the centre. One medal wins. */
export const DUEL_M44 = {
  game_info: {
    side_player1: 'AXIS',
    side_player2: 'ALLIES',
    starting: 'PLAYER2',
    cards_player1: 4,
    cards_player2: 12,
    victory_player1: 1,
    victory_player2: 1,
  },
  board: {
    type: 'STANDARD',
    face: 'COUNTRY',
    hexagons: [
      { row: 4, col: 12, unit: { name: 'infus' } },
      { row: 4, col: 14, unit: { name: 'infger' }, terrain: { name: 'woods' } },
    ],
  },
};
