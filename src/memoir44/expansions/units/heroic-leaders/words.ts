import * as fr from '../../../../render/memoir44/fr/grammar.js';
import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { heroicLeaders } from './rule.js';

export const words: AddOnWords<typeof heroicLeaders> = {
  en: {
    title: 'Heroic leaders',
    actions: {
      join: ({ unit }, { who }) => `have the leader join ${who(unit)}`,
    },
    prompts: {
      'leader-escape': 'Choose the unit that the leader joins',
    },
    effects: {
      'leader-joined': ({ placed }) => `a heroic leader joins ${placed.text}`,
      'leader-killed': ({ who, on }) => `the heroic leader of ${who.text} is killed ${on}`,
      'leader-withdrew': ({ who, on }) =>
        `the heroic leader of ${who.text} ${on} has no infantry to join, and withdraws`,
    },
    purposes: {
      'leader-fate': 'for the fate of the enemy leader',
    },
    notes: {
      leaders: (count, { book }) => `led by ${book.counted(count, 'heroic leader')}`,
    },
  },
  fr: {
    title: 'Commandants héroïques',
    actions: {
      join: ({ unit }, { who }) => `envoyer le commandant rejoindre ${who(unit)}`,
    },
    prompts: {
      'leader-escape': 'Choisissez l’unité que rejoint le commandant',
    },
    effects: {
      'leader-joined': ({ placed }) => `un commandant héroïque rejoint ${placed.text}`,
      'leader-killed': ({ who, on }) => `le commandant héroïque ${fr.of(who.text)} est tué ${on}`,
      'leader-withdrew': ({ who, on }) =>
        `le commandant héroïque ${fr.of(who.text)} ${on} se retire, faute d’infanterie à rejoindre`,
    },
    purposes: {
      'leader-fate': 'pour décider du sort du commandant ennemi',
    },
    refusals: {
      'not-nearest': 'Le commandant rejoint l’une des unités d’infanterie les plus proches',
    },
    notes: {
      leaders: (count, { book }) =>
        `menée par ${book.counted(count, 'commandant héroïque', 'commandants héroïques')}`,
    },
  },
};
