import type { Art } from '../../../render/memoir44/svg/art.js';
import { circle, fill, PEN, text } from '../../../render/svg/shapes.js';
import { badge } from '../../../render/svg/tokens.js';
import { crewSeams } from './seams.js';

export const crewBadge = (crew: number): string =>
  badge(
    fill(`${circle(-3.6, -2.6, 1.7)}M-5.8 4V1a2.2 2 0 0 1 4.4 0v3z`, PEN) + text(2.8, 0, crew, 10),
  );

export const art: Art = {
  rank: 20,
  badge(field, unit) {
    const crew = crewSeams.of(field).crewOf(field, unit);
    return crew > 0 ? crewBadge(crew) : null;
  },
};
