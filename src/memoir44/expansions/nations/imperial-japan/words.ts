import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { imperialJapan } from './rule.js';

export const words: AddOnWords<typeof imperialJapan> = {
  en: { title: 'Imperial Japanese Army' },
  fr: { title: 'Armée impériale japonaise' },
};
