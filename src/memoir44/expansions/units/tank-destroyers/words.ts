import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { tankDestroyers } from './rule.js';

export const words: AddOnWords<typeof tankDestroyers> = {
  en: {
    title: 'Tank destroyers',
    notes: {
      'hunts-tanks': 'its stars hit armour and vehicles. Unless it moves, it ignores cover',
    },
  },
  fr: {
    title: 'Chasseurs de chars',
    notes: {
      'hunts-tanks':
        'ses étoiles touchent les blindés et les véhicules. Si elle ne se déplace pas, elle ignore la protection du terrain',
    },
  },
};
