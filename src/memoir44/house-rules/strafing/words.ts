import type { HouseRuleWords } from '../../../render/memoir44/rule-phrases.js';
import type { strafing } from './rule.js';

export const words: HouseRuleWords<typeof strafing> = {
  en: {},
  fr: {
    title: 'Mitraillage au sol',
    summary:
      'Le camouflage, les cavernes et les bâtiments mettent à l’abri du mitraillage, et sous les arbres ses étoiles ne touchent pas.',
    refusals: {
      sheltered: 'Une unité dans une caverne ou un bâtiment ne peut pas être mitraillée',
    },
  },
};
