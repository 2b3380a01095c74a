import * as en from '../../../../render/memoir44/en/grammar.js';
import * as fr from '../../../../render/memoir44/fr/grammar.js';
import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { collapsibleBoats } from './rule.js';

export const words: AddOnWords<typeof collapsibleBoats> = {
  en: {
    title: 'Collapsible boats',
    effects: {
      'boats-spent': ({ who }) => `${en.does(who, 'leave')} ${en.its(who)} boats behind`,
    },
    notes: {
      boats: 'has collapsible boats, for one crossing',
    },
  },
  fr: {
    title: 'Canots pliants',
    effects: {
      'boats-spent': ({ who }) => `${fr.does(who, 'abandonne')} ${fr.itsMany(who)} canots`,
    },
    notes: {
      boats: 'dispose de canots pliants, pour une traversée',
    },
  },
};
