import type { BlockClass, UnitDescription, UnitStatus } from '../../../../fulda/index.js';
import { counted } from '../../../text.js';
import { phraseOf, type Lines, type PhraseByType } from '../../describing.js';
import { byRules } from '../../own-names.js';
import type { Table } from '../../phrases.js';
import { TERRAIN } from '../names.js';
import { A_CLASS } from '../obstacles.js';
import { blockAndType, blockName, eventText } from './names.js';

const HURTS: Table<BlockClass> = {
  foot: 'foot blocks only',
  unarmoured: 'foot blocks and unarmoured vehicles',
  armoured: 'anything but tanks',
  tank: 'anything, tanks included',
};

const TRAITS: Table<UnitDescription['traits'][number]> = {
  blast: 'its heavy weapon also hits round the target',
  engineer: 'it breaches the walls beside it, sets charges and clears IEDs',
  'distance-breach': 'its heavy weapon breaches walls at a distance',
  'outdoors-only': 'its heavy weapon cannot fire from inside a building',
  support: 'it restores OSL to a friend beside it or aboard it, without a roll',
  observer: 'it scouts without a roll',
  'no-lane': 'its shots endanger no other block',
  'night-vision': 'it has night vision',
  'fire-observer': 'it calls any fire support, from further away and with no drift',
};

const STATUS: PhraseByType<UnitStatus> = {
  waiting: () => 'not on the map yet',
  escaped: () => 'it has got away',
  eliminated: () => 'eliminated',
  hidden: () => 'hidden',
  revealed: () => 'revealed',
  immobile: () => 'it must stay where it is set up',
  fortified: () => 'in a fortified place',
  'in-command': () => "it has its leader's bonus",
  'out-of-command': () => "it lacks its leader's bonus",
  completed: () => 'activated this turn',
  reacted: () => "it has used this turn's reaction",
  moved: () => 'it has moved this turn',
  fired: () => 'it has fired this turn',
  restored: () => 'it has been restored this turn',
  active: ({ spent, acted }) =>
    `being played: ${spent} MP spent, and ${acted ? 'its action' : 'no action'} taken`,
  aboard: ({ block }) => `aboard ${blockName(block)}`,
  carrying: ({ block }) => `it carries ${blockName(block)}`,
  event: ({ event, terms }) => `under the event ${eventText(event, terms)}`,
};

function movement({ moves }: UnitDescription): string[] {
  if (moves.full === 0) return ['it cannot move'];
  const costs = moves.ground.map(
    ({ terrain, cost, rule }) => `${TERRAIN[terrain]} ${cost ?? 'barred'}${byRules(rule)}`,
  );
  const left = moves.left === null ? '' : `; ${moves.left} left`;
  return [
    `movement: ${moves.full} MP, or ${moves.withAction} with an action, or ${moves.withdrawal} to withdraw${left}`,
    `MP for a hex: ${costs.join(', ')}`,
  ];
}

function values(it: UnitDescription): Lines[number][] {
  const force = it.force ? `, of force ${it.force.name}` : '';
  return [
    `${A_CLASS[it.class]}${force}; ${it.quality}`,
    it.osl !== null && `OSL ${it.osl} of ${it.maxOsl}`,
    `defence ${it.defence}, assault ${it.assault}`,
    ...it.weapons.map(
      ({ name, firepower, range, upTo }) =>
        `${name} weapon: firepower ${firepower}, range ${range} EP; it harms ${HURTS[upTo]}`,
    ),
    it.seats > 0 && `it has room for ${counted(it.seats, 'foot block')}`,
    ...it.traits.map((trait) => TRAITS[trait]),
  ];
}

export const unit = (it: UnitDescription): Lines => [
  blockAndType(it) + (it.at ? ` at ${it.at.name}` : ''),
  ...(it.role === 'dummy'
    ? ['it neither fights nor sees, and is removed once revealed']
    : values(it)),
  ...(it.osl === 0 ? [] : movement(it)),
  ...(it.known
    ? it.status.map((status) => phraseOf(STATUS, status, undefined))
    : ['hidden: neither its place nor its strength is known']),
];
