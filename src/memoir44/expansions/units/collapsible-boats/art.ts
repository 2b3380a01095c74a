import type { Art } from '../../../../render/memoir44/svg/art.js';
import { AFLOAT } from '../../../../render/memoir44/svg/unit-art.js';
import { fill, PEN, stroke } from '../../../../render/svg/shapes.js';
import { badge } from '../../../../render/svg/tokens.js';
import { hasBoats } from './rule.js';

export const BOATS = badge(fill('M-6 0H6L3.5 4h-7z', PEN) + stroke('M3-5-2 6', PEN, 1.2), AFLOAT);

export const art: Art = {
  rank: 50,
  badge: (_, unit) => (hasBoats(unit) ? BOATS : null),
};
