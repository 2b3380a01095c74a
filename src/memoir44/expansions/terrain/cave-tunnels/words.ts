import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { caveTunnels } from './rule.js';

export const words: AddOnWords<typeof caveTunnels> = {
  en: {
    title: 'Cave tunnels',
    notes: {
      tunnels:
        'Japanese infantry that starts here may move to an empty cave that is linked to it, and still battle',
    },
  },
  fr: {
    title: 'Voies souterraines',
    notes: {
      tunnels:
        'l’infanterie japonaise qui en part peut gagner une caverne libre qui lui est reliée, et combattre',
    },
  },
};
