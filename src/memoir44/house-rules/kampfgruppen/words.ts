import type { CompleteWords } from '../../engine.js';
import type { kampfgruppen } from './rule.js';

export const words: CompleteWords<typeof kampfgruppen> = {
  en: {
    actions: {
      transfer: ({ unit, other, figures }, { who, counted }) =>
        `transfer ${counted(figures, 'figure')} from ${who(unit)} to ${who(other)}`,
    },
    causes: {
      transfer: 'in a transfer',
    },
    notes: {
      reinforced: 'it has received figures this turn',
    },
  },
  fr: {
    title: 'Kampfgruppen',
    summary:
      'Dans le désert, une unité allemande peut consacrer son activation à céder des figurines à une voisine affaiblie.',
    actions: {
      transfer: ({ unit, other, figures }, { who, counted, of, to }) =>
        `transférer ${counted(figures, 'figurine')} ${of(who(unit))} ${to(who(other))}`,
    },
    causes: {
      transfer: 'lors d’un transfert',
    },
    refusals: {
      'not-german': 'Seules les unités allemandes se cèdent des figurines',
      'wrong-class': 'Seuls l’infanterie et les blindés se cèdent des figurines',
      'too-weak': 'Cette unité n’a aucune figurine à céder',
      'order-used': 'Cette action remplace à la fois le mouvement et le combat',
      'other-category': 'Les figurines ne vont qu’à une unité de la même catégorie',
      'not-weakened': 'Cette unité a trop de figurines pour en recevoir',
      'wrong-number': 'Ce nombre de figurines ne peut pas être cédé',
      reinforced: 'Une unité qui a reçu des figurines ne peut pas se déplacer ce tour-ci',
    },
    notes: {
      reinforced: 'elle a reçu des figurines ce tour-ci',
    },
  },
};
