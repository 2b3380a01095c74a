import type { Art } from '../../../../render/memoir44/svg/art.js';
import { fill, GOLD, PEN } from '../../../../render/svg/shapes.js';
import { badge } from '../../../../render/svg/tokens.js';

export const ACE = badge(fill('M0-6 4.5 0 0 6-4.5 0z', PEN), GOLD);

export const art: Art = {
  rank: 40,
  badge: (_, unit) => (unit.traits.ace ? ACE : null),
};
