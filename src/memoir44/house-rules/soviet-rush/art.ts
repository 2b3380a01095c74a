import type { Art } from '../../../render/memoir44/svg/art.js';
import { PAPER, PEN, RED, stroke } from '../../../render/svg/shapes.js';
import { badge } from '../../../render/svg/tokens.js';
import { orderOf } from '../../state.js';
import { isRushing } from './members.js';

export const IN_A_RUSH = badge(stroke('M-4.5-4-1 0-4.5 4M1-4 4.5 0 1 4', PEN, 1.8), RED, PAPER);

export const art: Art = {
  rank: 100,
  badge: ({ state }, unit) => (isRushing(orderOf(state, unit)) ? IN_A_RUSH : null),
};
