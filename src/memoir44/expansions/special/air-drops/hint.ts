import type { Hint } from '../../../../bots/memoir44/hints.js';
import type { Outlook } from '../../../../bots/memoir44/outlook.js';
import { distance, type Hex } from '../../../../core/hex.js';
import { NOBODY } from '../../../state.js';
import type { AirDropsTerms } from './rule.js';

/** Paratroops drift, so they want open ground all round, near to the enemy but not among it. */
function dropWorth({ field, enemies }: Outlook, aim: Hex): number {
  const { board, land, state } = field;
  const safe = board.row.filter(
    (_, hex) =>
      distance(board, aim, hex) <= 2 &&
      state.occupants[hex] === NOBODY &&
      land.ground[hex]!.entry[0] !== 'no',
  );
  const nearest = Math.min(
    board.cols,
    ...enemies.map(({ actor }) => distance(board, aim, actor.unit.hex)),
  );
  return 0.05 * safe.length - 0.02 * Math.abs(nearest - 3);
}

export const hint: Hint<AirDropsTerms> = {
  actions: { drop: ({ hex }, outlook) => dropWorth(outlook, hex) },
};
