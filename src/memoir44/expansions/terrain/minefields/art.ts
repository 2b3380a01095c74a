import type { Art } from '../../../../render/memoir44/svg/art.js';
import { ownerMark } from '../../../../render/memoir44/svg/objective-art.js';
import { mine } from '../../../../render/memoir44/svg/scenery.js';
import { PAPER, text } from '../../../../render/svg/shapes.js';
import { mineStrength } from './counters.js';

export const art: Art = {
  emblem: (position, hex, feature) =>
    feature.kind === 'minefield'
      ? mine(text(0, 0, mineStrength(position, hex) ?? '?', 12, PAPER)) + ownerMark(feature, 10, 8)
      : null,
};
