import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { antiTankGuns } from './rule.js';

export const words: AddOnWords<typeof antiTankGuns> = {
  en: {
    title: 'Anti-tank guns',
    notes: {
      'stars-hit-armour': 'its stars hit armour',
    },
  },
  fr: {
    title: 'Canons antichars',
    notes: {
      'stars-hit-armour': 'ses étoiles touchent les blindés',
    },
  },
};
