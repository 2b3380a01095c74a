import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { piers } from './rule.js';

export const words: AddOnWords<typeof piers> = {
  en: { title: 'Piers' },
  fr: { title: 'Jetées' },
};
