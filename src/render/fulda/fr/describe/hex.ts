import type {
  BlockClass,
  Counter,
  Exit,
  HexDescription,
  Landmark,
} from '../../../../fulda/index.js';
import { classesByCost, termsText, type Lines } from '../../describing.js';
import { withMinus } from '../../names.js';
import { byRules } from '../../own-names.js';
import type { Table } from '../../phrases.js';
import { COLON, SEMICOLON } from '../grammar.js';
import { counterName, MODIFIERS, TERRAIN, THE_SIDE } from '../names.js';
import { LINKS } from '../obstacles.js';
import { blockAndType } from './names.js';

export const LANDMARKS: Table<Landmark['role']> = {
  depot: 'le dépôt',
  regrouping: 'la zone de réorganisation',
  'attack-base': 'la base d’attaque',
  'key-building': 'un bâtiment clé',
  'watched-building': 'un bâtiment surveillé',
  'protected-building': 'le bâtiment protégé',
  objective: 'un objectif',
  'possible-objective': 'un objectif possible',
};

const WALKERS: Table<BlockClass | 'vehicles'> = {
  foot: 'les blocs à pied',
  unarmoured: 'les véhicules non blindés',
  armoured: 'les véhicules blindés',
  tank: 'les chars',
  vehicles: 'les véhicules',
};

const MARKERS: Table<HexDescription['markers'][number]> = {
  fortified: 'position fortifiée',
  smoke: `sous fumigène${COLON} la vue s’arrête aux emplacements voisins`,
  flare: 'sous un tir éclairant',
  'toxic-cloud': `dans un nuage toxique${COLON} un bloc y risque une perte, une fois par activation`,
  'off-map-end': 'le souterrain sort ici de la carte',
};

const COUNTERS: Table<Counter['kind'], (burst: boolean) => string> = {
  population: () => 'un tir ou une explosion l’élimine, ce qui pénalise l’OTAN si elle a tiré',
  toxic: (burst) =>
    burst ? 'il est éventré' : 'sans danger tant qu’un tir ou une explosion ne l’éventre pas',
  ied: () => 'il explose quand un bloc entre ici, et peut le faire en début de tour',
  barricade: () => 'il gêne le mouvement et offre un couvert, jusqu’à ce qu’un char l’écrase',
  wreck: (burst) =>
    `il gêne le mouvement et offre un couvert${burst ? '' : ', et peut exploser en début de tour'}`,
  unknown: () => 'sans effet tant qu’il n’est pas dévoilé',
};

const counterText = ({ kind, faceUp, burst }: Counter): string =>
  faceUp || kind === 'unknown'
    ? `${counterName(kind)}${COLON} ${COUNTERS[kind](burst)}`
    : `${counterName(kind)} face cachée${COLON} ${COUNTERS.unknown(burst)}`;

function exitText({ real, faceUp }: Exit): string {
  if (real === null) return 'une sortie de souterrain face cachée, réelle ou factice';
  return `une sortie de souterrain ${real ? 'réelle' : 'factice'}${faceUp ? '' : ', face cachée'}`;
}

const costsText = (costs: HexDescription['movement']): string =>
  classesByCost(costs)
    .map(({ who, cost, rule }) => {
      const names = who.map((name) => WALKERS[name]).join(' et ');
      return `${cost === null ? 'impossible' : `${cost} PM`} pour ${names}${byRules(rule)}`;
    })
    .join(`${SEMICOLON} `);

function sightText({ terrain, sight }: HexDescription): string {
  if (terrain === 'underground') return 'la vue s’arrête aux cases voisines du souterrain';
  if (!sight.blocks) return 'ne bloque pas la ligne de vue';
  const through =
    terrain === 'zone' ? ', et n’est visible que par ses ouvertures et ses brèches' : '';
  return `bloque la ligne de vue au niveau du sol (hauteur ${sight.height})${through}`;
}

export function hex(it: HexDescription): Lines {
  const { defence, attack, enemy } = it.battle;
  const { seenWithin } = it.sight;
  const neighbours = it.neighbours.map(({ name, link }) =>
    link === 'open' ? name : `${name} (${LINKS[link]})`,
  );
  const isEnterable = it.movement.foot.cost !== null || it.terrain !== 'water';
  return [
    `${it.name}${COLON} ${TERRAIN[it.terrain]}${it.level === 0 ? '' : `, niveau ${withMinus(it.level)}`}`,
    ...it.blocks.map((block) => blockAndType(block, it)),
    it.hidden && 'un bloc ennemi caché',
    `pour entrer${COLON} ${costsText(it.movement)}`,
    isEnterable &&
      defence.length > 0 &&
      `un bloc à pied pris pour cible ici${COLON} ${termsText(MODIFIERS, defence)}`,
    isEnterable &&
      attack.length > 0 &&
      `s’il tire d’ici et que sa cible riposte${COLON} ${termsText(MODIFIERS, attack)}`,
    isEnterable &&
      enemy.length > 0 &&
      `un ennemi qui tire sur lui depuis la rue${COLON} ${termsText(MODIFIERS, enemy)}`,
    isEnterable && defence.length === 0 && 'aucun couvert',
    sightText(it),
    seenWithin &&
      `dans l’obscurité, visible jusqu’à ${seenWithin.unaided} PE, ou ${seenWithin.nightVision} avec la vision nocturne`,
    ...it.counters.map(counterText),
    it.exit && exitText(it.exit),
    ...it.markers.map((marker) => MARKERS[marker]),
    it.building !== null &&
      `${it.control ? THE_SIDE[it.control] : 'personne ne'} contrôle le bâtiment ${it.building}`,
    ...it.landmarks.map((role) => `dans ${LANDMARKS[role]}`),
    neighbours.length > 0 && `emplacements voisins${COLON} ${neighbours.join(', ')}`,
  ];
}
