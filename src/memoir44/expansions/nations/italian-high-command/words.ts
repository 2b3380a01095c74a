import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { italianHighCommand } from './rule.js';

export const words: AddOnWords<typeof italianHighCommand> = {
  en: { title: 'Italian High Command' },
  fr: { title: 'Haut commandement italien' },
};
