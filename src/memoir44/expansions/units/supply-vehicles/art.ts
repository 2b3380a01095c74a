import type { Art } from '../../../../render/memoir44/svg/art.js';
import { GOLD, text } from '../../../../render/svg/shapes.js';
import { badge } from '../../../../render/svg/tokens.js';
import { isSupplier } from '../vehicles/kinds.js';
import { figuresPerMedal, tallyOf } from './tally.js';

export const tallyBadge = (figures: number): string =>
  badge(text(0, 0, `${figures}/${figuresPerMedal}`, 8), GOLD);

export const art: Art = {
  badge(field, unit) {
    const figures = isSupplier(unit) ? tallyOf(field.state, unit) : 0;
    return figures > 0 ? tallyBadge(figures) : null;
  },
};
