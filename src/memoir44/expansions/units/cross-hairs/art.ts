import type { Art } from '../../../../render/memoir44/svg/art.js';
import { circle, PAPER, PEN, RED, stroke } from '../../../../render/svg/shapes.js';
import { badge } from '../../../../render/svg/tokens.js';
import { hasCrossHair } from './rule.js';

export const CROSS_HAIR = badge(stroke(`${circle(0, 0, 3.5)}M-6 0H6M0-6V6`, PEN, 1.3), RED, PAPER);

export const art: Art = {
  rank: 80,
  badge: (_, unit) => (hasCrossHair(unit) ? CROSS_HAIR : null),
};
