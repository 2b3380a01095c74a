import type { HouseRuleWords } from '../../../render/memoir44/rule-phrases.js';
import type { armourClasses } from './rule.js';

export const words: HouseRuleWords<typeof armourClasses> = {
  en: {
    notes: {
      'armour-class': (weight) => `class of armour: ${weight}`,
    },
  },
  fr: {
    title: 'Catégories de blindés',
    summary:
      'Les blindés sont légers, normaux ou lourds, ce qui fixe leur vitesse, leur retraite et ce qui peut les toucher.',
    notes: {
      'armour-class': (weight, { book, unitType }) =>
        `catégorie : ${book.ofClass(weight, unitType('armour')).text}`,
    },
  },
};
