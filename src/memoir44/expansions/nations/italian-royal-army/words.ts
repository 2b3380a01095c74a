import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { italianRoyalArmy } from './rule.js';

export const words: AddOnWords<typeof italianRoyalArmy> = {
  en: {
    title: 'Italian Royal Army',
    summary:
      'Italian ground units may retreat up to 3 hexes for each flag, and Italian artillery may ignore one flag.',
  },
  fr: {
    title: 'Armée royale italienne',
    summary:
      'Les unités terrestres italiennes peuvent retraiter de 3 hexagones au plus par drapeau, et l’artillerie italienne peut ignorer un drapeau.',
  },
};
