import { AIRCRAFT_NAMES } from '../../../../render/memoir44/facts.js';
import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { airspace } from './rule.js';

export const words: AddOnWords<typeof airspace> = {
  en: {
    title: 'Airspace',
    summary:
      'An aircraft in flight cannot be attacked and holds no objective, and ground units may pass under it but not stop there.',
    notes: {
      model: (model) => `model: ${AIRCRAFT_NAMES[model]}`,
      airborne: 'in flight',
    },
  },
  fr: {
    title: 'Espace aérien',
    summary:
      'Un avion en vol ne peut pas être attaqué et ne tient aucun objectif ; les unités terrestres peuvent passer sous lui, mais pas s’y arrêter.',
    refusals: {
      'target-in-flight': 'Un avion en vol ne peut pas être attaqué',
    },
    notes: {
      model: (model) => `modèle : ${AIRCRAFT_NAMES[model]}`,
      airborne: 'en vol',
    },
  },
};
