import type { Art } from '../../../render/memoir44/svg/art.js';
import { CANNOT_MOVE } from '../../../render/memoir44/svg/unit-art.js';
import { orderOf } from '../../state.js';
import { brokenDown } from './rule.js';

export const art: Art = {
  rank: 90,
  badge({ state }, unit) {
    const order = orderOf(state, unit);
    return order && brokenDown.get(order) ? CANNOT_MOVE : null;
  },
};
