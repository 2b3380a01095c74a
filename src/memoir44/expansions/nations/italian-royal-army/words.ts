import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { italianRoyalArmy } from './rule.js';

export const words: AddOnWords<typeof italianRoyalArmy> = {
  en: { title: 'Italian Royal Army' },
  fr: { title: 'Armée royale italienne' },
};
