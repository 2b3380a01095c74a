import type { Art } from '../../../../render/memoir44/svg/art.js';
import { AFLOAT } from '../../../../render/memoir44/svg/unit-art.js';
import { fill, PEN } from '../../../../render/svg/shapes.js';
import { badge } from '../../../../render/svg/tokens.js';
import { isAboard } from './aboard.js';

export const LANDING_CRAFT = badge(fill('M-6-1h7l5-4 1 1-4 4v4h-8z', PEN), AFLOAT);

export const art: Art = {
  rank: 60,
  badge: (field, unit) => (isAboard(field, unit) ? LANDING_CRAFT : null),
};
