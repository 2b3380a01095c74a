import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { caveSealing } from './rule.js';

export const words: AddOnWords<typeof caveSealing> = {
  en: {
    title: 'Sealing caves',
    actions: {
      'seal-cave': ({ unit }, { who }) => `seal the cave with ${who(unit)}`,
    },
    purposes: {
      'seal-cave': 'to seal a cave',
    },
    notes: {
      sealable:
        'Allied infantry on it, with no enemy adjacent, may roll to seal it instead of battling: a star does it',
    },
  },
  fr: {
    title: 'Condamnation des cavernes',
    actions: {
      'seal-cave': ({ unit }, { who }) => `condamner la caverne avec ${who(unit)}`,
    },
    purposes: {
      'seal-cave': 'pour condamner une caverne',
    },
    refusals: {
      'enemy-adjacent': 'C’est impossible avec un ennemi adjacent',
      'no-cave': 'Seule l’infanterie alliée peut condamner la caverne où elle se trouve',
    },
    notes: {
      sealable:
        'une infanterie alliée qui l’occupe, sans ennemi adjacent, peut tenter de la condamner au lieu de combattre : une étoile suffit',
    },
  },
};
