import * as en from '../../../render/memoir44/en/grammar.js';
import * as fr from '../../../render/memoir44/fr/grammar.js';
import type { HouseRuleWords } from '../../../render/memoir44/rule-phrases.js';
import type { behindEnemyLines } from './rule.js';

export const words: HouseRuleWords<typeof behindEnemyLines> = {
  en: {
    effects: {
      'terrain-obeyed': ({ who, on }) => `${en.does(who, 'are')} hindered by the terrain ${on}`,
    },
  },
  fr: {
    title: 'Infiltration',
    summary:
      'La carte n’affranchit du terrain que le premier mouvement : celui qui suit le combat y est soumis.',
    effects: {
      'terrain-obeyed': ({ who, on }) => `${fr.is(who, 'gêné')} par le terrain ${on}`,
    },
  },
};
