import * as en from '../../../../render/memoir44/en/grammar.js';
import * as fr from '../../../../render/memoir44/fr/grammar.js';
import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { headquarters } from './rule.js';

export const words: AddOnWords<typeof headquarters> = {
  en: {
    title: 'Headquarters',
    summary:
      'A side whose headquarters the enemy enters loses a card at random, and draws one on taking it back.',
    effects: {
      'headquarters-captured': ({ who, on }) => `${en.does(who, 'capture')} the headquarters ${on}`,
      'headquarters-retaken': ({ who, on }) => `${en.does(who, 'retake')} the headquarters ${on}`,
    },
    notes: {
      headquarters: (owner, { book }) => `its capture costs ${book.army(owner).text} a card`,
    },
  },
  fr: {
    title: 'Quartiers généraux',
    summary:
      'Un camp dont l’ennemi prend le quartier général perd une carte au hasard, et en pioche une quand il le reprend.',
    effects: {
      'headquarters-captured': ({ who, on }) =>
        `${fr.does(who, 's’empare')} du quartier général ${on}`,
      'headquarters-retaken': ({ who, on }) =>
        `${fr.does(who, 'reprend', 'reprennent')} le quartier général ${on}`,
    },
    notes: {
      headquarters: (owner, { book }) =>
        `sa capture coûte une carte ${book.to(book.army(owner).text)}`,
    },
  },
};
