import * as en from '../../../render/memoir44/en/grammar.js';
import * as fr from '../../../render/memoir44/fr/grammar.js';
import type { HouseRuleWords } from '../../../render/memoir44/rule-phrases.js';
import type { caves } from './rule.js';

export const words: HouseRuleWords<typeof caves> = {
  en: {
    effects: {
      'caves-cut-off': ({ who, count }) =>
        `${en.does(who, 'have')} no tunnel to ${en.counted(count, 'cave')} beyond the massif`,
    },
  },
  fr: {
    title: 'Cavernes',
    summary:
      'Les voies souterraines ne relient que les cavernes d’un même massif de collines et de montagnes.',
    effects: {
      'caves-cut-off': ({ who, count }) =>
        `${fr.does(who, 'n’a', 'n’ont')} pas de voie souterraine vers ${fr.counted(count, 'caverne')} hors du massif`,
    },
    refusals: {
      'other-massif': 'Aucune voie souterraine ne mène à une caverne d’un autre massif',
    },
  },
};
