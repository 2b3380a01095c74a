import table from '../../../../data/memoir44/expansions/overlord.json';
import type { Art } from '../../../render/memoir44/svg/art.js';

export const art: Art = { dividers: table.halfLines };
