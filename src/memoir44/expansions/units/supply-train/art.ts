import type { Art } from '../../../../render/memoir44/svg/art.js';
import { text } from '../../../../render/svg/shapes.js';
import { badge } from '../../../../render/svg/tokens.js';
import { countAboard } from './passengers.js';

export const passengersBadge = (units: number): string => badge(text(0, 0, `+${units}`, 9));

export const art: Art = {
  badge: (_, unit) => (countAboard(unit) > 0 ? passengersBadge(countAboard(unit)) : null),
};
