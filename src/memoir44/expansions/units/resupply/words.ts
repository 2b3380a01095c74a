import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { resupply } from './rule.js';

export const words: AddOnWords<typeof resupply> = {
  en: {
    title: 'Re-supply',
    summary:
      'A supply truck or a half-track may give up its own figures to restore those of a weakened friend next to it.',
    actions: {
      resupply: ({ unit, other, figures }, { who, counted }) =>
        `re-supply ${who(other)} with ${counted(figures, 'figure')} from ${who(unit)}`,
    },
    causes: { resupply: 'as supplies' },
    notes: {
      resupplies: 'instead of a battle, it may give its figures to weakened units next to it',
    },
  },
  fr: {
    title: 'Ravitaillement',
    summary:
      'Un camion ou un semi-chenillé peut céder ses propres figurines pour en rendre à une unité amie affaiblie et adjacente.',
    actions: {
      resupply: ({ unit, other, figures }, { who, counted, of }) =>
        `ravitailler ${who(other)} avec ${counted(figures, 'figurine')} ${of(who(unit))}`,
    },
    causes: { resupply: 'pour un ravitaillement' },
    refusals: {
      'cannot-be-supplied':
        'On ne ravitaille qu’une unité terrestre affaiblie et réparable, autre qu’un camion ou un semi-chenillé',
      'no-supplies':
        'Seul un camion ou un semi-chenillé ravitaille, et jamais depuis une barge de débarquement',
      'wrong-amount': 'Ce nombre de figurines ne peut pas être donné',
    },
    notes: {
      resupplies:
        'au lieu de combattre, peut céder ses figurines à des unités adjacentes affaiblies',
    },
  },
};
