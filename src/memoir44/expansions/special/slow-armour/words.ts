import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { slowArmour } from './rule.js';

export const words: AddOnWords<typeof slowArmour> = {
  en: {
    title: 'Slow armour',
    summary:
      'The armour of a slowed side, which under Blitz rules is the Allies, moves 2 hexes at most.',
  },
  fr: {
    title: 'Blindés lents',
    summary:
      'Les blindés d’un camp ralenti, celui des Alliés avec les règles du Blitz, se déplacent de 2 hexagones au plus.',
  },
};
