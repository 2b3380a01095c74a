import type { HouseRuleWords } from '../../../render/memoir44/rule-phrases.js';
import type { spotting } from './rule.js';

export const words: HouseRuleWords<typeof spotting> = {
  en: {},
  fr: {
    title: 'Repérage pour bombardement',
    summary:
      'Un observateur donne à l’artillerie le ciblage de l’artillerie lourde, mais pas sa portée.',
  },
};
