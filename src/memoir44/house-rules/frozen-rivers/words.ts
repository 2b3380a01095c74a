import type { HouseRuleWords } from '../../../render/memoir44/rule-phrases.js';
import type { frozenRivers } from './rule.js';

export const words: HouseRuleWords<typeof frozenRivers> = {
  en: {},
  fr: {
    title: 'Rivières gelées',
    summary: ({ skiTroops }) =>
      `Les dés du test de solidité de la glace dépendent du poids de l’unité, et les troupes à ski ${skiTroops === 0 ? 'n’en lancent aucun' : `en lancent ${skiTroops}`}.`,
  },
};
