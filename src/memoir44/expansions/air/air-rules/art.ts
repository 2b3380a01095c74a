import type { Art } from '../../../../render/memoir44/svg/art.js';
import { PEN, text } from '../../../../render/svg/shapes.js';
import { modelOf } from '../aircraft.js';

export const art: Art = {
  foot: ({ state }, unit) =>
    unit.type === 'aircraft' ? text(0, 12.5, modelOf(state, unit).toUpperCase(), 8, PEN) : null,
};
