import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { antiTankGuns } from './rule.js';

export const words: AddOnWords<typeof antiTankGuns> = {
  en: { title: 'Anti-tank guns' },
  fr: { title: 'Canons antichars' },
};
