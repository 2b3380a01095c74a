import * as en from '../../../../render/memoir44/en/grammar.js';
import * as fr from '../../../../render/memoir44/fr/grammar.js';
import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { saboteurs } from './rule.js';

export const words: AddOnWords<typeof saboteurs> = {
  en: {
    title: 'Saboteurs',
    summary:
      'At the start of its turn, a side may roll 2 dice for each target site that it occupies: the stars add up until the site is destroyed, and are lost if the enemy captures it.',
    actions: {
      sabotage: ({ hex }, { at }) => `sabotage ${at(hex)}`,
    },
    prompts: {
      sabotage: 'Attempt a sabotage, or decline',
    },
    effects: {
      'sabotage-stars': ({ on, count }) =>
        count === 0
          ? `the sabotage ${on} is undone`
          : `the sabotage ${on} stands at ${en.counted(count, 'star')}`,
      'site-destroyed': ({ who, on }) => `${en.does(who, 'destroy')} the site ${on}`,
    },
    purposes: {
      sabotage: 'for sabotage',
    },
    notes: {
      'sabotage-site': ({ hex, stars, needed, medals }, { book }) =>
        `sabotage the site on ${hex}: ${book.counted(medals, 'medal')} (${stars} of ${book.counted(needed, 'star')} so far)`,
    },
  },
  fr: {
    title: 'Saboteurs',
    summary:
      'Au début de son tour, un camp peut lancer 2 dés par site à saboter qu’il occupe : les étoiles s’additionnent jusqu’à la destruction du site, et sont perdues si l’ennemi le prend.',
    actions: {
      sabotage: ({ hex }, { on }) => `saboter le site ${on(hex)}`,
    },
    prompts: {
      sabotage: 'Tentez un sabotage, ou passez',
    },
    effects: {
      'sabotage-stars': ({ on, count }) =>
        count === 0
          ? `le sabotage ${on} est déjoué`
          : `le sabotage ${on} en est à ${fr.counted(count, 'étoile')}`,
      'site-destroyed': ({ who, on }) => `${fr.does(who, 'détruit', 'détruisent')} le site ${on}`,
    },
    purposes: {
      sabotage: 'pour un sabotage',
    },
    refusals: {
      'already-tried': 'On ne tente de saboter un site qu’une fois par tour',
      'no-saboteur': 'Une unité du camp doit se trouver sur le site',
      'no-site': 'Il n’y a là rien que ce camp puisse saboter',
    },
    notes: {
      'sabotage-site': ({ hex, stars, needed, medals }, { book }) =>
        `saboter le site en ${hex} : ${book.counted(medals, 'médaille')} (${book.counted(stars, 'étoile')} sur ${needed})`,
    },
  },
};
