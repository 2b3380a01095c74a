import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { convalescence } from './rule.js';

export const words: AddOnWords<typeof convalescence> = {
  en: {
    title: 'Convalescence',
    summary:
      'Ordered infantry in a hospital or a healing oasis, with no enemy adjacent, may roll to regain figures instead of moving and battling.',
    actions: {
      recover: ({ unit }, { who }) => `recover figures for ${who(unit)}`,
    },
    purposes: {
      recovery: 'to recover figures',
    },
    notes: {
      recovery: 'ordered infantry may recover figures here, in place of moving and battling',
    },
  },
  fr: {
    title: 'Convalescence',
    summary:
      'Une infanterie activée dans un hôpital ou une oasis de soins, sans ennemi adjacent, peut lancer les dés pour récupérer des figurines au lieu de bouger et de combattre.',
    actions: {
      recover: ({ unit }, { who }) => `récupérer des figurines pour ${who(unit)}`,
    },
    purposes: {
      recovery: 'pour récupérer des figurines',
    },
    refusals: {
      'enemy-adjacent': 'C’est impossible avec un ennemi adjacent',
      'no-recovery-here': 'Cette unité n’est pas sur un hexagone où elle peut récupérer',
      'not-damaged': 'Cette unité n’a aucune figurine à récupérer',
      'not-infantry': 'Seule l’infanterie peut récupérer',
      'order-used': 'Cette action remplace à la fois le mouvement et le combat',
    },
    notes: {
      recovery:
        'une infanterie activée peut y récupérer des figurines, au lieu de se déplacer et de combattre',
    },
  },
};
