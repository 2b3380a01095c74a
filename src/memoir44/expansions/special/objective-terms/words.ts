import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { objectiveTerms } from './rule.js';

export const words: AddOnWords<typeof objectiveTerms> = {
  en: { title: 'Terms of objectives' },
  fr: { title: 'Conditions des objectifs' },
};
