import type { Art } from '../../../../render/memoir44/svg/art.js';
import { GOLD, PEN, stroke } from '../../../../render/svg/shapes.js';
import { badge } from '../../../../render/svg/tokens.js';
import { leadersWith } from './leaders.js';

export const LEADER = badge(stroke('M-4 0 0-3.5 4 0M-4 4.5 0 1 4 4.5', PEN, 1.8), GOLD);

export const art: Art = {
  rank: 30,
  badge: (_, unit) => (leadersWith(unit) > 0 ? LEADER : null),
};
