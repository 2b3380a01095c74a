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
import { COUNTER_NAMES, MODIFIERS, SIDE_NAMES, TERRAIN } from '../names.js';
import { LINKS } from '../obstacles.js';
import { blockAndType } from './names.js';

export const LANDMARKS: Table<Landmark['role']> = {
  depot: 'the depot',
  regrouping: 'the regrouping zone',
  'attack-base': 'the attack base',
  'key-building': 'a key building',
  'watched-building': 'a watched building',
  'protected-building': 'the protected building',
  objective: 'an objective',
  'possible-objective': 'a possible objective',
};

const WALKERS: Table<BlockClass | 'vehicles'> = {
  foot: 'foot blocks',
  unarmoured: 'unarmoured vehicles',
  armoured: 'armoured vehicles',
  tank: 'tanks',
  vehicles: 'vehicles',
};

const MARKERS: Table<HexDescription['markers'][number]> = {
  fortified: 'fortified',
  smoke: 'under smoke: it sees, and is seen from, its neighbours only',
  flare: 'lit by a flare',
  'toxic-cloud': 'in a toxic cloud: a block takes a test for a loss, once in an activation',
  'off-map-end': 'a tunnel leaves the map here',
};

const COUNTERS: Table<Counter['kind'], (burst: boolean) => string> = {
  population: () => 'a shot or a blast destroys it, which counts against NATO if NATO fired',
  toxic: (burst) => (burst ? 'it is open' : 'harmless until a shot or a blast opens it'),
  ied: () => 'it explodes when a block enters, and may do so at the start of a turn',
  barricade: () => 'it hinders movement and gives cover, until a tank crushes it',
  wreck: (burst) =>
    `it hinders movement and gives cover${burst ? '' : ', and may explode at the start of a turn'}`,
  unknown: () => 'it does nothing until it is turned up',
};

const counterText = ({ kind, faceUp, burst }: Counter): string =>
  faceUp || kind === 'unknown'
    ? `${COUNTER_NAMES[kind]}: ${COUNTERS[kind](burst)}`
    : `${COUNTER_NAMES[kind]}, face down: ${COUNTERS.unknown(burst)}`;

function exitText({ real, faceUp }: Exit): string {
  if (real === null) return 'a face-down exit, which may lead underground';
  return `${real ? 'a way underground' : 'a blank exit'}${faceUp ? '' : ', face down'}`;
}

const costsText = (costs: HexDescription['movement']): string =>
  classesByCost(costs)
    .map(({ who, cost, rule }) => {
      const names = who.map((name) => WALKERS[name]).join(' and ');
      return (cost === null ? `closed to ${names}` : `${cost} MP for ${names}`) + byRules(rule);
    })
    .join('; ');

function sightText({ terrain, sight }: HexDescription): string {
  if (terrain === 'underground')
    return 'it sees, and is seen from, the next spaces of its tunnel only';
  if (!sight.blocks) return 'it does not block sight';
  const through =
    terrain === 'zone' ? ', and can be seen only through its doors, windows and breaches' : '';
  return `it blocks sight at ground level (height ${sight.height})${through}`;
}

export function hex(it: HexDescription): Lines {
  const { defence, attack, enemy } = it.battle;
  const { seenWithin } = it.sight;
  const neighbours = it.neighbours.map(({ name, link }) =>
    link === 'open' ? name : `${name} (${LINKS[link]})`,
  );
  const isEnterable = it.movement.foot.cost !== null || it.terrain !== 'water';
  return [
    `${it.name}: ${TERRAIN[it.terrain]}${it.level === 0 ? '' : `, level ${withMinus(it.level)}`}`,
    ...it.blocks.map(blockAndType),
    it.hidden && 'a hidden enemy block',
    `to enter: ${costsText(it.movement)}`,
    isEnterable &&
      defence.length > 0 &&
      `a foot block that is fired at here: ${termsText(MODIFIERS, defence)}`,
    isEnterable &&
      attack.length > 0 &&
      `one that fires from here, and is answered: ${termsText(MODIFIERS, attack)}`,
    isEnterable &&
      enemy.length > 0 &&
      `an enemy that fires at it from the street: ${termsText(MODIFIERS, enemy)}`,
    isEnterable && defence.length === 0 && 'it gives no cover',
    sightText(it),
    seenWithin &&
      `in the dark, it is seen within ${seenWithin.unaided} EP, or ${seenWithin.nightVision} with night vision`,
    ...it.counters.map(counterText),
    it.exit && exitText(it.exit),
    ...it.markers.map((marker) => MARKERS[marker]),
    it.building !== null &&
      `building ${it.building} is held by ${it.control ? SIDE_NAMES[it.control] : 'nobody'}`,
    ...it.landmarks.map((role) => `part of ${LANDMARKS[role]}`),
    neighbours.length > 0 && `next to ${neighbours.join(', ')}`,
  ];
}
