import * as en from '../../../render/memoir44/en/grammar.js';
import * as fr from '../../../render/memoir44/fr/grammar.js';
import type { HouseRuleWords } from '../../../render/memoir44/rule-phrases.js';
import type { blitzkrieg } from './rule.js';

export const words: HouseRuleWords<typeof blitzkrieg> = {
  en: {
    effects: {
      'air-sortie-spent': ({ who, card }) =>
        `${en.does(who, 'have')} used up ${en.its(who)} extra ${card('air-sortie')}`,
    },
  },
  fr: {
    title: 'Blitzkrieg',
    summary: ({ sorties }) =>
      `Avec les règles du Blitz, l’Axe commence la partie avec ${fr.spelled(sorties, 'Sortie aérienne', 'Sorties aériennes', true)} en plus de sa main.`,
    effects: {
      'air-sortie-spent': ({ who, card }) =>
        `${fr.does(who, 'a', 'ont')} utilisé ${fr.its(who, 'sa')} ${card('air-sortie')} supplémentaire`,
    },
  },
};
