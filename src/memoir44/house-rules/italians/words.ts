import * as en from '../../../render/memoir44/en/grammar.js';
import * as fr from '../../../render/memoir44/fr/grammar.js';
import type { HouseRuleWords } from '../../../render/memoir44/rule-phrases.js';
import type { italians } from './rule.js';

export const words: HouseRuleWords<typeof italians> = {
  en: {
    effects: {
      'retreat-shortened': ({ placed }) =>
        `${en.does(placed, 'lose')} ${en.its(placed)} long retreat`,
    },
  },
  fr: {
    title: 'Les Italiens',
    summary:
      'Les unités italiennes ne tombent jamais en panne dans le désert, mais perdent leur longue retraite.',
    effects: {
      'retreat-shortened': ({ placed }) =>
        `${fr.loses(placed)} ${fr.its(placed, 'sa')} longue retraite`,
    },
  },
};
