import type { Art } from '../../../../render/memoir44/svg/art.js';
import { plate } from '../../../../render/memoir44/svg/objective-art.js';
import { circle, fill, PEN, stroke } from '../../../../render/svg/shapes.js';
import { SIDES, type Side } from '../../../side.js';

/** An exclamation mark: that side cannot win without the objective. */
export const required = (side: Side): string =>
  plate(side, stroke('M0-6.5V2', PEN, 2.6) + fill(circle(0, 6, 1.6), PEN));

/** A funnel: only some of that side's units count for the objective. */
export const someUnitsOnly = (side: Side): string =>
  plate(side, stroke('M-6.5-6h13L1.5 0v6.5l-3-2V0z', PEN, 1.5));

export const art: Art = {
  rank: 5,
  *marks({ plan }) {
    for (const { terms, hexes } of plan.objectives) {
      if (terms.kind !== 'hold' && terms.kind !== 'sudden-death') continue;
      for (const side of terms.side ? [terms.side] : SIDES) {
        for (const hex of hexes) {
          if (terms.kind === 'hold' && terms.required) yield [hex, required(side)];
          if (terms.only) yield [hex, someUnitsOnly(side)];
        }
      }
    }
  },
};
