import * as fr from '../../../render/memoir44/fr/grammar.js';
import type { HouseRuleWords } from '../../../render/memoir44/rule-phrases.js';
import type { recovery } from './rule.js';

export const words: HouseRuleWords<typeof recovery> = {
  en: {},
  fr: {
    title: 'Hôpitaux de campagne et oasis',
    summary: ({ dice }) =>
      `La récupération dans un hôpital de campagne ou une oasis se joue à ${fr.spelled(dice, 'dé')}.`,
  },
};
