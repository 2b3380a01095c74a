import * as en from '../../../../render/memoir44/en/grammar.js';
import * as fr from '../../../../render/memoir44/fr/grammar.js';
import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { airMissions } from './rule.js';

export const words: AddOnWords<typeof airMissions> = {
  en: {
    title: 'Air missions',
    actions: {
      strafe: ({ hex, to }, { at }) =>
        hex === to ? `strafe ${at(hex)}` : `strafe from ${at(hex)} to ${at(to)}`,
      interdict: () => 'fly ground interdiction',
      support: () => 'fly ground support',
      reconnoitre: () => 'reconnoitre',
      rescue: ({ target }, { who }) => `rescue ${who(target)}`,
      kamikaze: () => 'make a kamikaze attack',
    },
    effects: {
      interdiction: ({ placed }) => `${en.does(placed, 'fly')} ground interdiction`,
      kamikaze: ({ placed }) => `${en.does(placed, 'dive')} in a kamikaze attack`,
      recon: ({ placed }) => `${en.does(placed, 'fly')} a reconnaissance`,
      rescue: ({ placed }) => `${en.does(placed, 'fly')} a rescue`,
      strafing: ({ placed }) => `${en.does(placed, 'make')} a strafing run`,
      support: ({ placed }) => `${en.does(placed, 'fly')} ground support`,
    },
    causes: {
      kamikaze: 'in a kamikaze attack',
    },
  },
  fr: {
    title: 'Missions aériennes',
    actions: {
      strafe: ({ hex, to }, { at }) =>
        hex === to ? `mitrailler ${at(hex)}` : `mitrailler depuis ${at(hex)} jusqu’à ${at(to)}`,
      interdict: () => 'mener une interdiction au sol',
      support: () => 'fournir un appui au sol',
      reconnoitre: () => 'faire une reconnaissance',
      rescue: ({ target }, { who }) => `secourir ${who(target)}`,
      kamikaze: () => 'lancer une attaque kamikaze',
    },
    effects: {
      interdiction: ({ placed }) => `${fr.does(placed, 'mène')} une interdiction au sol`,
      kamikaze: ({ placed }) => `${fr.does(placed, 'lance')} une attaque kamikaze`,
      recon: ({ placed }) => `${fr.does(placed, 'effectue')} une reconnaissance`,
      rescue: ({ placed }) => `${fr.does(placed, 'effectue')} un sauvetage`,
      strafing: ({ placed }) => `${fr.does(placed, 'effectue')} un mitraillage au sol`,
      support: ({ placed }) => `${fr.does(placed, 'fournit', 'fournissent')} un appui au sol`,
    },
    causes: {
      kamikaze: 'dans une attaque kamikaze',
    },
    refusals: {
      'mission-not-possible':
        'Aucun avion ne peut terminer son vol par cette action pour le moment',
    },
  },
};
