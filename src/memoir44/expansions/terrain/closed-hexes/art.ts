import type { Art } from '../../../../render/memoir44/svg/art.js';
import { plate } from '../../../../render/memoir44/svg/objective-art.js';
import { circle, PEN, stroke } from '../../../../render/svg/shapes.js';
import type { Side } from '../../../side.js';

export const closedTo = (side: Side): string =>
  plate(side, stroke(`${circle(0, 0, 6)}M-4 4l8-8`, PEN, 1.8));

export const art: Art = {
  rank: 20,
  *marks({ state, plan }) {
    for (const { side, hexes } of state.scenario.specialRules?.closedHexes ?? []) {
      for (const name of hexes) yield [plan.hexOf(name), closedTo(side)];
    }
  },
};
