import type { Art } from '../../../../render/memoir44/svg/art.js';
import { fill, INK, text } from '../../../../render/svg/shapes.js';
import { isDark, visibilityOf } from './darkness.js';

const MOON = 'M3-10A10 10 0 1 0 10 4A9 9 0 0 1 3-10z';

export const art: Art = {
  notice: (position) =>
    isDark(position) ? fill(MOON, INK) + text(24, 0, visibilityOf(position), 18) : null,
};
