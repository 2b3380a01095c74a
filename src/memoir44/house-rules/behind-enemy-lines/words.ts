import * as en from '../../../render/memoir44/en/grammar.js';
import * as fr from '../../../render/memoir44/fr/grammar.js';
import type { HouseRuleWords } from '../../../render/memoir44/rule-phrases.js';
import type { behindEnemyLines } from './rule.js';

export const words: HouseRuleWords<typeof behindEnemyLines> = {
  en: {
    effects: {
      'battle-ban-lifted': ({ who, on }) => `${en.does(who, 'battle')} despite the terrain ${on}`,
      'terrain-obeyed': ({ who, on }) => `${en.does(who, 'are')} hindered by the terrain ${on}`,
    },
    notes: {
      'second-move-obeys-terrain': 'only its first move ignores the terrain',
      'battles-anywhere': 'it may battle even where its terrain forbids that',
    },
  },
  fr: {
    title: 'Infiltration',
    summary: ({ liftsBattleBans }) =>
      liftsBattleBans
        ? 'La carte affranchit du terrain le premier mouvement et lève ses interdictions de combattre : le mouvement qui suit le combat y est soumis.'
        : 'La carte n’affranchit du terrain que le premier mouvement : celui qui suit le combat y est soumis.',
    effects: {
      'battle-ban-lifted': ({ who, on }) =>
        `${fr.does(who, 'combat', 'combattent')} malgré le terrain ${on}`,
      'terrain-obeyed': ({ who, on }) => `${fr.is(who, 'gêné')} par le terrain ${on}`,
    },
    notes: {
      'second-move-obeys-terrain': 'seul son premier déplacement ignore le terrain',
      'battles-anywhere': 'elle peut combattre même là où le terrain l’interdit',
    },
  },
};
