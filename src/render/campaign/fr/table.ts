import { VICTORY } from '../../../fulda/campaign/facts.js';
import { COUNTER_ATTACK } from '../../../fulda/campaign/initiative.js';
import { COLON, quoted } from '../../fulda/fr/grammar.js';
import { findIn } from '../../words/look-up.js';
import type { TablePhrases } from '../phrases.js';
import { BOOKLET_EVENTS, BOOKLET_REFUSALS, OF_THE_SIDE, SIDES, THE_SIDE } from './booklet.js';

const KEY_BUILDINGS = 'bâtiments clés (3, 15 et 22)';

const inAttackBase = (force: string): string => `${force} est complète dans la base d’attaque`;

const FACTS: TablePhrases['facts'] = {
  pactBlocksInDepot: 'blocs du PAVA dans le dépôt',
  pactTanksLeft: 'chars du PAVA non détruits',
  pactCommanderEliminated: 'le CDU du PAVA est éliminé',
  populationEliminatedByNato: `pions ${quoted('population')} éliminés par l’OTAN`,
  pactBlocksInObjectives: 'blocs du PAVA dans les bâtis-objectifs',
  objectivesControlledByPact: 'objectifs contrôlés par le PAVA',
  keyBuildingsControlledByNato: `${KEY_BUILDINGS} contrôlés par l’OTAN`,
  keyBuildingsControlledByPact: `${KEY_BUILDINGS} contrôlés par le PAVA`,
  pactBlocksInKeyBuildings: `blocs du PAVA dans les ${KEY_BUILDINGS}`,
  pactBlocksNearWatchedBuildings: `blocs du PAVA à ${VICTORY.watchedWithin} PE ou moins du bâtiment 15 ou 20`,
  natoCommanderEliminated: 'le CDU de l’OTAN est éliminé',
  commandPostEliminated: 'le PC du PAVA est éliminé',
  logisticsEliminated: 'le bloc logistique du PAVA est éliminé',
  natoBlocksLeftBehind: 'blocs survivants de l’OTAN non exfiltrés',
  natoBlocksEliminated: 'blocs de l’OTAN éliminés',
  natoForcesRegrouped: `impulsions complètes dans la zone de réorganisation, parmi ${VICTORY.escapingForces.join(', ')}`,
  pasternakInAttackBase: inAttackBase('l’impulsion Pasternak'),
  bogomolovInAttackBase: inAttackBase('l’impulsion Bogomolov'),
  otherPactForceInAttackBase: inAttackBase('une autre impulsion du PAVA'),
  maddixBlocksEliminated: `blocs éliminés de l’impulsion ${VICTORY.rearguard}`,
  objectivesControlledByNato: 'objectifs contrôlés par l’OTAN',
  pactTanksEliminated: 'chars du PAVA éliminés',
  hagueViolations: `tirs au canon de char et actions 3D de l’OTAN à ${VICTORY.protectedWithin} PE ou moins du bâtiment 3 de la carte B`,
};

const CANDIDATES = {
  force: 'ses impulsions, avec la distance en PE de chaque CDS au CDU',
  vehicle: 'ses véhicules, avec la distance en PE de chacun au bloc ennemi le plus proche',
};

const die = (d10: number | undefined): string => (d10 === undefined ? '' : ` (D10${COLON} ${d10})`);

const { side: attacker } = COUNTER_ATTACK;

export const FRENCH_TABLE: TablePhrases = {
  sides: SIDES,
  bookletEvents: BOOKLET_EVENTS,
  battleOver: 'la bataille est terminée',
  facts: FACTS,
  steps: {
    'roll-event': ({ side }) => `${THE_SIDE[side]} lance un D10 pour son événement`,
    'draw-card': ({ side }) => `${THE_SIDE[side]} tire une carte événement et en indique l’effet`,
    'choose-subject': ({ side, of }) => `${THE_SIDE[side]} énumère ${CANDIDATES[of]}`,
    'roll-initiative': ({ mayCounterAttack }) =>
      `lancez un D10 pour l’initiative${mayCounterAttack ? `, sauf si ${THE_SIDE[attacker]} contre-attaque` : ''}`,
    'roll-entry': ({ force }) => `lancez un D10 pour savoir si l’impulsion ${force} entre en jeu`,
    'end-turn': () => 'jouez le tour sur la carte',
    report: () => 'indiquez la position finale',
  },
  actions: {
    'roll-event': ({ side, d10 }) => `lancer le dé d’événement ${OF_THE_SIDE[side]}${die(d10)}`,
    'draw-card': ({ side, event }) =>
      `carte ${OF_THE_SIDE[side]}${COLON} ${event === null ? 'aucun des événements du livret' : BOOKLET_EVENTS[event][0]}`,
    'choose-subject': ({ side }) => `déterminer qui subit l’événement ${OF_THE_SIDE[side]}`,
    'counter-attack': () => `lancer la contre-attaque ${OF_THE_SIDE[attacker]}`,
    'roll-initiative': ({ d10 }) => `lancer le dé d’initiative${die(d10)}`,
    'roll-entry': ({ force, d10 }) => `lancer le dé d’entrée de l’impulsion ${force}${die(d10)}`,
    'end-turn': () => 'terminer le tour',
    report: () => 'déclarer le résultat',
    'abandon-battle': () => 'abandonner la bataille',
  },
  bans: {
    actions: 'les blocs peuvent réagir, mais pas agir',
    support: 'l’action de soutien est interdite',
    'commander-bonus': 'le CDU ne donne aucun bonus',
    'leader-bonus': 'les CDS ne donnent aucun bonus',
    fire: 'l’action de tir lui est interdite',
    'reaction-fire': 'le tir d’opportunité et la riposte lui sont interdits',
    movement: 'le mouvement, la rupture de contact et l’assaut lui sont interdits',
    requests: 'l’action 3D demandée au tour précédent est annulée, sans être décomptée',
  },
  subjects: {
    force: 'l’événement touche l’impulsion dont le CDS est le plus éloigné du CDU',
    vehicle: 'l’événement touche le véhicule le plus proche d’un bloc ennemi',
  },
  footMp: (most) => `les blocs à pied dépensent au plus ${most} PM`,
  vehicleMp: (most) => `les véhicules dépensent au plus ${most} PM`,
  activations: (count) => `elle peut activer jusqu’à ${count} blocs`,
  stillWithin: (distance) => `rien ne bouge à ${distance} PE ou moins du PC ou du CDU`,
  rolled: (side, d10, event, subject) =>
    `${THE_SIDE[side]} a obtenu ${d10}${COLON} ${event}${subject === null ? '' : `, pour ${subject}`}`,
  refusal: ({ code, reason }) => findIn(BOOKLET_REFUSALS, code) ?? reason,
};
