import air from '../../../../../data/memoir44/expansions/air-rules.json';
import * as en from '../../../../render/memoir44/en/grammar.js';
import * as fr from '../../../../render/memoir44/fr/grammar.js';
import type { AddOnWords } from '../../../../render/memoir44/rule-phrases.js';
import type { Mission } from '../aircraft.js';
import type { airMissions } from './rule.js';

const MISSIONS_IN_ENGLISH: Readonly<Record<Mission, string>> = {
  strafing: `may strafe up to ${air.strafing.hexes} hexes in a row of its flight, with ${en.counted(air.strafing.dice, 'die', 'dice')} at each enemy unit there`,
  interdiction: 'may fly ground interdiction, which pins the enemy units next to it',
  support: 'may fly ground support, which strips adjacent enemies of their cover in close assault',
  recon: 'may reconnoitre next to an enemy, so that its side draws two cards and keeps one',
  rescue: 'may rescue adjacent friendly infantry that has one figure left',
  kamikaze: `may dive on an enemy unit with ${en.counted(air.kamikazeDice, 'die', 'dice')}, and is lost: a grenade destroys the whole unit`,
};

const MISSIONS_IN_FRENCH: Readonly<Record<Mission, string>> = {
  strafing: `peut mitrailler jusqu’à ${air.strafing.hexes} hexagones consécutifs de son vol, avec ${fr.counted(air.strafing.dice, 'dé')} par unité ennemie`,
  interdiction: 'peut mener une interdiction au sol, qui immobilise les unités ennemies adjacentes',
  support:
    'peut fournir un appui au sol, qui prive les ennemis adjacents de leur protection en combat rapproché',
  recon:
    'peut faire une reconnaissance près d’un ennemi, pour piocher deux cartes et en garder une',
  rescue: 'peut secourir une infanterie amie adjacente réduite à une figurine',
  kamikaze: `peut se sacrifier sur une unité ennemie avec ${fr.counted(air.kamikazeDice, 'dé')}\u00a0: une grenade détruit toute l’unité`,
};

export const words: AddOnWords<typeof airMissions> = {
  en: {
    title: 'Air missions',
    summary:
      'An aircraft may end its flight with one of its model’s special actions, such as strafing or ground support.',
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
    notes: { mission: (mission) => MISSIONS_IN_ENGLISH[mission] },
  },
  fr: {
    title: 'Missions aériennes',
    summary:
      'Un avion peut terminer son vol par l’une des actions spéciales de son modèle, comme le mitraillage ou l’appui au sol.',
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
    notes: { mission: (mission) => MISSIONS_IN_FRENCH[mission] },
  },
};
