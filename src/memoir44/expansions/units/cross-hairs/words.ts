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
      'cross-hairs': 'ciblée par l’artillerie ennemie',
    },
  },
};
