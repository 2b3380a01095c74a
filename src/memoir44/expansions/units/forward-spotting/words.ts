import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { forwardSpotting } from './rule.js';

export const words: AddOnWords<typeof forwardSpotting> = {
  en: {
    title: 'Forward spotting',
    summary: 'While a side occupies its observation hexes, its artillery fires as big guns.',
  },
  fr: {
    title: 'Observation avancée',
    summary:
      'Tant qu’un camp occupe ses hexagones d’observation, son artillerie tire comme l’artillerie lourde.',
  },
};
