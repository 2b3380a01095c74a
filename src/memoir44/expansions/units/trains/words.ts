import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { trains } from './rule.js';

export const words: AddOnWords<typeof trains> = {
  en: {
    title: 'Trains',
    causes: {
      'train-wreck': 'in the wreck of the train',
    },
    notes: {
      'coupled-to': 'coupled to the other car of its train',
    },
  },
  fr: {
    title: 'Trains',
    causes: {
      'train-wreck': 'dans la destruction du train',
    },
    notes: {
      'coupled-to': 'attelage : fait corps avec l’autre élément du train',
    },
  },
};
