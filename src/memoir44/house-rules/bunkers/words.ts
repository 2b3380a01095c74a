import table from '../../../../data/memoir44/house-rules/bunkers.json';
import { sameJson } from '../../../core/commit.js';
import * as fr from '../../../render/memoir44/fr/grammar.js';
import type { HouseRuleWords } from '../../../render/memoir44/rule-phrases.js';
import type { bunkers } from './rule.js';

export const words: HouseRuleWords<typeof bunkers> = {
  en: {
    notes: {
      'light-gun-dice': (most, { book }) =>
        `light guns and mortars roll at most ${book.counted(most, 'die', 'dice')} at it, and big guns get no cross-hair die`,
    },
  },
  fr: {
    title: 'Bunkers',
    summary({ lightGuns, dice }) {
      const guns = sameJson(lightGuns, table.lightGuns)
        ? 'l’artillerie de campagne ou mobile, les mortiers et les Katioucha'
        : 'les pièces légères et les mortiers';
      const limit = dice === 1 ? 'n’ont qu’un dé' : `ont au plus ${fr.spelled(dice, 'dé')}`;
      return `Contre un bunker, ${guns} ${limit}, et l’artillerie lourde perd son dé de ciblage.`;
    },
    notes: {
      'light-gun-dice': (most, { book }) =>
        `les pièces légères et les mortiers lancent au plus ${book.counted(most, 'dé')} contre lui, et l’artillerie lourde perd son dé de ciblage`,
    },
  },
};
