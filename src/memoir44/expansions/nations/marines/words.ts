import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { marines } from './rule.js';

export const words: AddOnWords<typeof marines> = {
  en: {
    title: 'US Marines',
    summary: 'For the Marines, a card that orders one to four units orders one more.',
  },
  fr: {
    title: 'Marines américains',
    summary: 'Pour les Marines, une carte qui active une à quatre unités en active une de plus.',
  },
};
