import type { Art } from '../../../../render/memoir44/svg/art.js';
import { count, plate } from '../../../../render/memoir44/svg/objective-art.js';
import { circle, fill, INK, PEN, RED, star, stroke } from '../../../../render/svg/shapes.js';
import { SIDES, type Side } from '../../../side.js';
import { destroyed, sabotageSeams, tallies } from './rule.js';

export const sabotageSite = (side: Side, starsLeft: number): string =>
  plate(side, fill(circle(-1, 1.5, 5), PEN) + stroke('M1-1 4.5-6h2', PEN, 1.5)) + count(starsLeft);

export const DESTROYED = fill(star(0, 0, 11, 8, 0.55), RED, INK);

export const art: Art = {
  rank: 10,
  *marks(field) {
    const gone = destroyed.get(field.state) ?? [];
    const tried = tallies.get(field.state) ?? [];
    for (const hex of gone) yield [hex, DESTROYED];
    for (const side of SIDES) {
      for (const { hex, stars } of sabotageSeams.of(field).sabotageSites(field, side)) {
        const rolled = tried.find((tally) => tally.side === side && tally.hex === hex)?.stars ?? 0;
        if (!gone.includes(hex)) yield [hex, sabotageSite(side, stars - rolled)];
      }
    }
  },
};
