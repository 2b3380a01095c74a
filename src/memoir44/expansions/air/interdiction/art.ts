import type { Art } from '../../../../render/memoir44/svg/art.js';
import { CANNOT_MOVE } from '../../../../render/memoir44/svg/unit-art.js';
import { pinned } from './pins.js';

export const art: Art = {
  rank: 90,
  badge: (_, unit) => (pinned.get(unit) ? CANNOT_MOVE : null),
};
