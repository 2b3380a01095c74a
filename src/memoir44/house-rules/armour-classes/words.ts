import type { HouseRuleWords } from '../../../render/memoir44/rule-phrases.js';
import type { armourClasses } from './rule.js';

export const words: HouseRuleWords<typeof armourClasses> = {
  en: {
    notes: {
      'armour-class': (weight) =>
        `class of armour: ${weight}${weight === 'heavy' ? '. The grenades of infantry and light armour miss it' : ''}`,
      'dice-against-heavier': ({ dice }) =>
        `dice by range against normal or heavy armour: ${dice.join(', ')}`,
      'range-against-heavy': (range) => `range against heavy armour: ${range}`,
    },
  },
  fr: {
    title: 'Catégories de blindés',
    summary:
      'Les blindés sont légers, normaux ou lourds, ce qui fixe leur vitesse, leur retraite et ce qui peut les toucher.',
    notes: {
      'armour-class': (weight, { book, unitType }) =>
        `catégorie : ${book.ofClass(weight, unitType('armour')).text}${weight === 'heavy' ? '. Les grenades de l’infanterie et des blindés légers sont sans effet sur eux' : ''}`,
      'dice-against-heavier': ({ dice }) =>
        `dés selon la distance contre des blindés normaux ou lourds : ${dice.join(', ')}`,
      'range-against-heavy': (range) => `portée contre les blindés lourds : ${range}`,
    },
  },
};
