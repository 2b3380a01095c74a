import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { longBridges } from './rule.js';

export const words: AddOnWords<typeof longBridges> = {
  en: { title: 'Long bridges' },
  fr: { title: 'Grands ponts' },
};
