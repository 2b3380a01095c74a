import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { closedHexes } from './rule.js';

export const words: AddOnWords<typeof closedHexes> = {
  en: { title: 'Closed hexes' },
  fr: { title: 'Hexagones interdits' },
};
