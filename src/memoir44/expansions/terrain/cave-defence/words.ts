import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { caveDefence } from './rule.js';

export const words: AddOnWords<typeof caveDefence> = {
  en: { title: 'Defence of caves' },
  fr: { title: 'Défense des cavernes' },
};
