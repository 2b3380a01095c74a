import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { vehicles } from './rule.js';

export const words: AddOnWords<typeof vehicles> = {
  en: { title: 'Vehicles' },
  fr: {
    title: 'Véhicules',
    refusals: {
      wheeled: 'Un camion ou une voiture de patrouille ne retire pas les barbelés',
    },
  },
};
