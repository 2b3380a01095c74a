import * as fr from '../../../../render/memoir44/fr/grammar.js';
import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { crossHairs } from './rule.js';

export const words: AddOnWords<typeof crossHairs> = {
  en: {
    title: 'Cross-hairs',
    effects: {
      'cross-hair-placed': ({ who }) => `a cross-hair is placed on ${who.text}`,
      'cross-hair-removed': ({ who }) => `a cross-hair is removed from ${who.text}`,
    },
    notes: {
      'zeroes-in': (count, { book }) =>
        `once it has hit a unit, it adds ${book.counted(count, 'die', 'dice')} against it until either moves`,
      'cross-hairs': 'marked by enemy cross-hairs',
    },
  },
  fr: {
    title: 'Ciblage',
    effects: {
      'cross-hair-placed': ({ who }) => `un badge de ciblage est posé sur ${who.text}`,
      'cross-hair-removed': ({ who }) => `un badge de ciblage est retiré ${fr.of(who.text)}`,
    },
    notes: {
      'zeroes-in': (count, { book }) =>
        `après avoir touché une unité, ajoute ${book.counted(count, 'dé')} contre elle tant qu’aucune des deux ne bouge`,
      'cross-hairs': 'ciblée par l’artillerie ennemie',
    },
  },
};
