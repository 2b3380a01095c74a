import type { Art } from '../../../render/memoir44/svg/art.js';
import { PICTOGRAMS } from '../../../render/svg/pictograms.js';
import { moved } from '../../../render/svg/shapes.js';
import { badge } from '../../../render/svg/tokens.js';
import { carries } from './transport.js';

export const PASSENGER = badge(moved(0, 0, PICTOGRAMS.squad, 0.36));

export const art: Art = {
  rank: 110,
  badge: (_, unit) => (carries.get(unit) !== undefined ? PASSENGER : null),
};
