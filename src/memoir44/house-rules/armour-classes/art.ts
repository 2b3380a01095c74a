import type { Art } from '../../../render/memoir44/svg/art.js';
import { fill, PEN, stroke } from '../../../render/svg/shapes.js';
import { badge } from '../../../render/svg/tokens.js';
import { actorWith } from '../../rules/field.js';
import { orderOf } from '../../state.js';
import { armourClassOf } from './rule.js';

const SHIELD = 'M-4.5-5h9v5q0 4-4.5 6-4.5-2-4.5-6z';

export const SHIELDS = {
  light: badge(stroke(SHIELD, PEN, 1.2)),
  normal: badge(stroke(SHIELD, PEN, 1.2) + fill('M-4.5-5H0V6q-4.5-2-4.5-6z', PEN)),
  heavy: badge(fill(SHIELD, PEN, PEN, 1.2)),
};

export const art: Art = {
  rank: 10,
  badge(field, unit) {
    const weight = armourClassOf(actorWith(field, unit, orderOf(field.state, unit)));
    return weight && SHIELDS[weight];
  },
};
