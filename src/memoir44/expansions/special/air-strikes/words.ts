import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { airStrikes } from './rule.js';

export const words: AddOnWords<typeof airStrikes> = {
  en: {
    title: 'Air strikes',
    summary:
      'A side with air strikes, which under Blitz rules is the Axis, may play a Recon as Air Power, with a target in that card’s section.',
    notes: {
      'air-strike': 'an air strike needs a target in its section, and earns no extra draw',
    },
  },
  fr: {
    title: 'Frappes aériennes',
    summary:
      'Un camp doté de frappes aériennes, l’Axe avec les règles du Blitz, peut jouer une Reconnaissance comme une Attaque aérienne, avec une cible dans la section de la carte.',
    notes: {
      'air-strike':
        'une frappe aérienne exige une cible dans sa section, et ne fait pas piocher de carte en plus',
    },
  },
};
