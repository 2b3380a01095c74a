import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { growingHand } from './rule.js';

export const words: AddOnWords<typeof growingHand> = {
  en: {
    title: 'Growing hand',
    summary:
      'A side that starts short of cards draws an extra one each turn, until its hand is full.',
  },
  fr: {
    title: 'Main croissante',
    summary:
      'Un camp qui commence avec une main réduite pioche une carte de plus par tour, jusqu’à ce qu’elle soit complète.',
  },
};
