import type { Art } from '../../../../render/memoir44/svg/art.js';
import { fill, GOLD, PEN } from '../../../../render/svg/shapes.js';
import { badge } from '../../../../render/svg/tokens.js';
import { isWaiting } from './reserves.js';

/** An hourglass: the unit takes no order until reinforcements are called. */
export const WAITING = badge(fill('M-4-5h8L-4 5h8z', PEN), GOLD);

export const art: Art = {
  rank: 45,
  badge: ({ state }, unit) => (isWaiting(state, unit) ? WAITING : null),
};
