import type { Art } from '../../../../render/memoir44/svg/art.js';
import { plate } from '../../../../render/memoir44/svg/objective-art.js';
import { PEN, stroke } from '../../../../render/svg/shapes.js';
import type { Side } from '../../../side.js';

/** A hex whose capture costs that side a card. */
export const cardAtStake = (side: Side): string =>
  plate(side, stroke('M-4.5-6.5h9v13h-9zM-2 0h4', PEN, 1.5));

export const art: Art = {
  rank: 30,
  *marks({ state, plan }) {
    for (const { hex, owner } of state.scenario.specialRules?.headquarters ?? [])
      yield [plan.hexOf(hex), cardAtStake(owner)];
  },
};
