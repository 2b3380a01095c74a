import * as en from '../../../../render/memoir44/en/grammar.js';
import * as fr from '../../../../render/memoir44/fr/grammar.js';
import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { stiffUpperLip } from './rule.js';

export const words: AddOnWords<typeof stiffUpperLip> = {
  en: {
    title: 'Stiff upper lip',
    summary:
      'A Commonwealth ground unit that holds its hex with one figure left after a close assault may battle back with one die.',
    actions: {
      'battle-back': () => 'battle back',
    },
    prompts: {
      'battle-back': 'Battle back, or decline',
    },
    effects: {
      'battle-back-earned': ({ placed }) => `${en.does(placed, 'earn')} the right to battle back`,
      'battle-back-forfeited': ({ placed }) => `${placed.text} may not battle back`,
    },
    notes: {
      'last-stand':
        'may battle back after a close assault, if it holds its hex with its last figure',
    },
  },
  fr: {
    title: 'Flegme britannique',
    summary:
      'Une unité terrestre du Commonwealth qui tient son hexagone avec une seule figurine après un combat rapproché peut riposter avec un dé.',
    actions: {
      'battle-back': () => 'riposter',
    },
    prompts: {
      'battle-back': 'Ripostez, ou passez',
    },
    effects: {
      'battle-back-earned': ({ placed }) => `${fr.does(placed, 'gagne')} le droit de riposter`,
      'battle-back-forfeited': ({ placed }) => `${fr.cannot(placed)} riposter`,
    },
    notes: {
      'last-stand':
        'peut riposter après un combat rapproché, si elle tient sa position avec sa dernière figurine',
    },
  },
};
