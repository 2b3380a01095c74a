import * as en from '../../../render/memoir44/en/grammar.js';
import * as fr from '../../../render/memoir44/fr/grammar.js';
import type { HouseRuleWords } from '../../../render/memoir44/rule-phrases.js';
import type { mountains } from './rule.js';

export const words: HouseRuleWords<typeof mountains> = {
  en: {
    effects: {
      climbed: ({ who, on }) => `${en.does(who, 'climb')} the mountain ${on}`,
      'saw-over-terrain': ({ placed }) =>
        `${en.does(placed, 'see')} over the terrain at the foot of the mountain`,
    },
  },
  fr: {
    title: 'Montagnes',
    summary: ({ oneWaySight }) =>
      `Une montagne est lente à gravir, domine le terrain à son pied${oneWaySight ? ' sans être vue par-dessus,' : ''} et protège moins des tirs venus d’une colline adjacente.`,
    effects: {
      climbed: ({ who, on }) => `${fr.does(who, 'gravit', 'gravissent')} la montagne ${on}`,
      'saw-over-terrain': ({ placed }) =>
        `${fr.does(placed, 'voit', 'voient')} par-dessus le terrain au pied de la montagne`,
    },
  },
};
