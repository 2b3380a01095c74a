import type { Art } from '../../../../render/memoir44/svg/art.js';
import { LIVERIES } from '../../../../render/memoir44/svg/frame.js';
import { PIECE } from '../../../../render/memoir44/svg/unit-art.js';
import { fringe } from '../../../../render/svg/tokens.js';
import { isCamouflaged } from './tokens.js';

export const art: Art = {
  under: (unit) =>
    isCamouflaged(unit) ? fringe(LIVERIES[unit.side], PIECE.width, PIECE.height, '#143d12') : null,
};
