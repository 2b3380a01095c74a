import { placeName, type Action, type Job } from '../../../fulda/index.js';
import { NONE } from '../../../fulda/tactics/state.js';
import { cellName, wallOf } from '../names.js';
import type { ByType, Declinable, Table } from '../phrases.js';
import { de } from './grammar.js';
import {
  blockName,
  cardName,
  counterName,
  SUPPORTS,
  theForce,
  wallName,
  WEAPONS,
} from './names.js';

const JOBS: Table<Job> = {
  fortify: 'fortifier',
  barricade: 'dresser une barricade en',
  'clear-barricade': 'dégager la barricade en',
  'clear-fortification': 'démanteler la fortification en',
  'clear-ied': 'neutraliser l’IED/UXO en',
};

const DECLINES: Table<Declinable> = {
  'add-barricades': 'ne plus ajouter de barricade',
  'shift-counters': 'ne plus déplacer de pion',
  'request-support': 'ne plus demander d’appui',
  reorganise: 'ne plus transférer de bloc',
  'counter-attack': 'différer la contre-attaque',
  impulse: 'renoncer à la brèche',
  opportunity: 'ne pas tirer',
  withdrawal: 'faire face',
  advance: 'ne pas avancer',
};

export const ACTIONS: ByType<Action> = {
  'place-blank': ({ place }, at) => `placer une fausse sortie en ${placeName(at, place)}`,
  'place-counter': ({ kind, place }, at) =>
    `placer un ${counterName(kind ?? 'unknown')} en ${placeName(at, place)}`,
  'shift-counter': ({ place, to }, at) =>
    `déplacer le pion de ${placeName(at, place)} vers ${placeName(at, to)}`,
  deploy: ({ block, place }, at) => `déployer ${blockName(at, block)} en ${placeName(at, place)}`,
  embark: ({ block, carrier }, at) =>
    `déployer ${blockName(at, block)} à bord ${de(blockName(at, carrier))}`,
  'call-support': ({ kind, block }, at) =>
    `demander ${SUPPORTS[kind]}${block === NONE ? '' : ` avec ${blockName(at, block)}`}`,
  'aim-support': ({ cell }, at) => `viser ${cellName(at, cell)}`,
  'cancel-support': () => 'annuler la demande',
  transfer: ({ block, force }, at) => `transférer ${blockName(at, block)} à ${theForce(at, force)}`,
  'counter-attack': () => 'lancer la contre-attaque',
  'go-first': () => 'jouer la première impulsion',
  'go-second': () => 'laisser la première impulsion à l’ennemi',
  'begin-impulse': ({ force, withCommander }, at) =>
    `activer ${theForce(at, force)}${withCommander ? ' avec le bonus du CDU' : ''}`,
  pass: () => 'passer',
  'play-card'(action, at) {
    const play = `jouer ${cardName(action.card)}`;
    if ('block' in action) return `${play} sur ${blockName(at, action.block)}`;
    return 'place' in action ? `${play} sur ${placeName(at, action.place)}` : play;
  },
  activate: ({ block }, at) => `activer ${blockName(at, block)}`,
  'end-impulse': () => 'terminer l’impulsion',
  move: ({ to }, at) => `aller en ${placeName(at, to)}`,
  exfiltrate: () => 's’exfiltrer par les souterrains',
  fire: ({ weapon, place }, at) => `tirer à ${WEAPONS[weapon]} sur ${placeName(at, place)}`,
  assault: ({ place }, at) => `donner l’assaut en ${placeName(at, place)}`,
  'aim-breach': () => 'chercher un mur à percer',
  breach({ link, place, to }, at) {
    const { isOuter, number } = wallOf(at, place, link);
    return `percer ${wallName(isOuter)}${number ? ` n°\u00a0${number}` : ''} entre ${placeName(at, place)} et ${placeName(at, to)}`;
  },
  support: ({ block }, at) => `soutenir ${blockName(at, block)}`,
  work: ({ job, place }, at) => `${JOBS[job]} ${placeName(at, place)}`,
  charge: ({ place }, at) => `poser une charge en ${placeName(at, place)}`,
  mount: ({ carrier }, at) => `embarquer à bord ${de(blockName(at, carrier))}`,
  dismount: ({ to }, at) => `débarquer en ${placeName(at, to)}`,
  scout: ({ place }, at) => `reconnaître ${placeName(at, place)}`,
  scatter: ({ place, to }, at) =>
    `évacuer la population de ${placeName(at, place)} vers ${placeName(at, to)}`,
  'end-activation': () => 'terminer l’activation',
  'opportunity-fire': ({ weapon, block }, at) =>
    `réagir avec ${WEAPONS[weapon]} ${de(blockName(at, block))}`,
  withdraw: ({ to }, at) => `rompre le contact vers ${placeName(at, to)}`,
  'fall-back': ({ to }, at) => `se replier en ${placeName(at, to)}`,
  'bail-out': ({ to }, at) => `évacuer le véhicule vers ${placeName(at, to)}`,
  advance: () => 'avancer',
  decline: (_, { pending }) => DECLINES[pending.at(-1)?.type as Declinable] ?? 'renoncer',
};
