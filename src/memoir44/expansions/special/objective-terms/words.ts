import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { objectiveTerms } from './rule.js';

export const words: AddOnWords<typeof objectiveTerms> = {
  en: {
    title: 'Terms of objectives',
    summary:
      'Some objectives count only for certain units, must be held to win on medals, or lose their terrain when taken.',
  },
  fr: {
    title: 'Conditions des objectifs',
    summary:
      'Certains objectifs ne comptent que pour certaines unités, doivent être tenus pour gagner aux médailles, ou perdent leur terrain une fois pris.',
  },
};
