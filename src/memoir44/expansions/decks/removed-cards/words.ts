import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { removedCards } from './rule.js';

export const words: AddOnWords<typeof removedCards> = {
  en: { title: 'Removed cards', summary: 'Some cards are left out of the deck.' },
  fr: { title: 'Cartes retirées', summary: 'Certaines cartes sont retirées de la pioche.' },
};
