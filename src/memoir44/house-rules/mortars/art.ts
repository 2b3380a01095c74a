import type { RuleArt } from '../../engine.js';
import { isSetUp } from './marks.js';

export const art: RuleArt = {
  badge: {
    when: isSetUp,
    paths: [
      { d: 'M-3 4 3-4', width: 2.8 },
      { d: 'M1-1 4 4.5M-5 4.5H5', width: 1.2 },
    ],
  },
};
