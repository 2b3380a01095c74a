import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { forwardSpotting } from './rule.js';

export const words: AddOnWords<typeof forwardSpotting> = {
  en: { title: 'Forward spotting' },
  fr: { title: 'Observation avancée' },
};
