import type { HouseRuleWords } from '../../../render/memoir44/rule-phrases.js';
import type { armourClasses } from './rule.js';

/** What a class changes between two units, which the unit's own numbers cannot show. */
const AGAINST_OTHERS = {
  en: {
    light: '. It has fewer dice and less range against heavier armour',
    normal: '. It has less range against heavy armour',
    heavy: '. The grenades of infantry and light armour miss it',
  },
  fr: {
    light: '. Moins de dés et de portée contre des blindés plus lourds',
    normal: '. Moins de portée contre les blindés lourds',
    heavy: '. Les grenades de l’infanterie et des blindés légers sont sans effet sur eux',
  },
};

export const words: HouseRuleWords<typeof armourClasses> = {
  en: {
    notes: {
      'armour-class': (weight) => `class of armour: ${weight}${AGAINST_OTHERS.en[weight]}`,
    },
  },
  fr: {
    title: 'Catégories de blindés',
    summary:
      'Les blindés sont légers, normaux ou lourds, ce qui fixe leur vitesse, leur retraite et ce qui peut les toucher.',
    notes: {
      'armour-class': (weight, { book, unitType }) =>
        `catégorie : ${book.ofClass(weight, unitType('armour')).text}${AGAINST_OTHERS.fr[weight]}`,
    },
  },
};
