import type { CommonRefusalCode } from '../../../core/actions.js';
import type { CarryOver } from '../../../fulda/campaign/carry-over.js';
import type { RefusalCode } from '../../../fulda/campaign/refusals.js';
import type { Side } from '../../../fulda/side.js';
import { COLON, quoted } from '../../fulda/fr/grammar.js';
import type { Phrases, Table } from '../../fulda/phrases.js';
import { COMMON_REFUSALS } from '../../words/common-refusals.js';

// The booklet's words, which a table shares with the game on the map. They need no map.

export const SIDES: Table<Side> = { nato: 'OTAN', pact: 'PAVA' };
export const THE_SIDE: Table<Side> = { nato: 'l’OTAN', pact: 'le PAVA' };
export const OF_THE_SIDE: Table<Side> = { nato: 'de l’OTAN', pact: 'du PAVA' };

export const BOOKLET_EVENTS: Phrases['bookletEvents'] = {
  'on-plan': ['conforme au plan', 'sans effet'],
  'tank-killers': ['tank killers', 'ses véhicules sont ralentis'],
  spetsnaz: ['Spetsnaz', 'rien ne bouge près de son PC ni de son CDU'],
  'chemical-alert': ['alerte chimique', 'ses blocs sont ralentis et ne peuvent pas agir'],
  'casualty-evacuation': ['évacuation des blessés', 'pas d’action de soutien'],
  'radio-jammed': ['émission permanente', 'pas de bonus de son CDU ni de ses CDS'],
  briefing: ['point de situation au PC', 'pas de bonus de son CDU'],
  lapse: ['passage à vide', 'une impulsion a moins d’activations'],
  'turret-failure': ['panne mécanique tourelle', 'un véhicule ne peut pas tirer'],
  'hull-failure': ['panne mécanique châssis', 'un véhicule est immobilisé'],
  'friendly-fire': ['tirs fratricides', 'une impulsion est privée de l’action de tir'],
  incoming: ['sifflement d’obus', 'une impulsion est ralentie'],
  'prisoners-shot': ['prisonniers abattus', 'une impulsion a davantage d’activations'],
  'support-unavailable': ['action 3D indisponible', 'sa demande d’appui est annulée'],
  'draw-card': ['carte événement', 'une carte est tirée de sa pioche'],
};

export const BOOKLET_REFUSALS: Table<CommonRefusalCode | RefusalCode> = {
  ...COMMON_REFUSALS.fr,
  'wrong-side': 'La bataille attend l’autre camp',
  'wrong-force': 'La bataille attend le jet d’une autre impulsion',
  'wrong-event': 'Une carte de ce camp ne peut pas amener cet événement',
  'wrong-scenario': 'Ce n’est pas le scénario attendu',
  'no-counter-attack':
    'La contre-attaque n’a lieu qu’une fois, dans le scénario qui la prévoit, et pas au premier tour',
  'out-of-dice': `L’égalité n’est pas tranchée${COLON} ajoutez un jet de D10`,
  'no-battle': 'Aucune bataille n’est en cours',
  'battle-in-progress': 'Une bataille est encore en cours',
};

export function carryOver(carried: CarryOver): string {
  const force = `l’impulsion ${carried.force}`;
  switch (carried.effect) {
    case 'elite':
      return `${force} est d’élite`;
    case 'operational':
      return `${force} commence affaiblie, au niveau ${quoted('opérationnel')}`;
    case 'delayed':
      return `${force} est retardée jusqu’au tour ${carried.fromTurn}, puis entre en jeu sur un jet de ${carried.entersOn} ou moins`;
  }
}
