import type {
  BlockClass,
  Quality,
  UnitDescription,
  UnitStatus,
  WeaponName,
} from '../../../../fulda/index.js';
import { phraseOf, type Lines, type PhraseByType } from '../../describing.js';
import { byRules } from '../../own-names.js';
import type { Table } from '../../phrases.js';
import { COLON, counted, SEMICOLON } from '../grammar.js';
import { TERRAIN } from '../names.js';
import { A_CLASS } from '../obstacles.js';
import { blockAndType, blockName, eventText, theForce, type InScenario } from './names.js';

const QUALITIES: Table<Quality> = { elite: 'élite', veteran: 'vétéran', recruit: 'recrue' };

const WEAPONS: Table<WeaponName> = { light: 'arme légère', heavy: 'arme lourde' };

const HURTS: Table<BlockClass> = {
  foot: 'les seuls blocs à pied',
  unarmoured: 'les blocs à pied et les véhicules non blindés',
  armoured: 'tout bloc, sauf les chars',
  tank: 'tout bloc, chars compris',
};

const TRAITS: Table<UnitDescription['traits'][number]> = {
  blast: 'son arme lourde frappe aussi autour de la cible',
  engineer: 'il ouvre des brèches au contact, pose des charges et neutralise les IED/UXO',
  'distance-breach': 'son arme lourde ouvre des brèches à distance',
  'outdoors-only': 'son arme lourde ne tire pas depuis l’intérieur d’un bâtiment',
  support: 'il soutient sans jet de dé un bloc ami voisin ou embarqué',
  observer: 'il réussit ses reconnaissances sans jet de dé',
  'no-lane': 'ses tirs ne menacent aucun autre bloc',
  'night-vision': 'il dispose de la vision nocturne',
  'fire-observer': 'il demande toute action 3D, de plus loin et sans dérive',
};

const STATUS: PhraseByType<UnitStatus, InScenario> = {
  waiting: () => 'pas encore sur la carte',
  escaped: () => 'exfiltré',
  eliminated: () => 'éliminé',
  hidden: () => 'caché',
  revealed: () => 'dévoilé',
  immobile: () => 'il doit rester là où il est déployé',
  fortified: () => 'en position fortifiée',
  'in-command': () => 'il a le bonus de son CDS',
  'out-of-command': () => 'il n’a pas le bonus de son CDS',
  completed: () => 'déjà activé ce tour-ci',
  reacted: () => 'il a déjà réagi ce tour-ci',
  moved: () => 'il s’est déplacé ce tour-ci',
  fired: () => 'il a tiré ce tour-ci',
  restored: () => 'il a reçu un soutien ce tour-ci',
  active: ({ spent, acted }) =>
    `en cours d’activation${COLON} ${counted(spent, 'PM dépensé')}, ${acted ? 'action effectuée' : 'aucune action effectuée'}`,
  aboard: ({ block }, within) => `embarqué dans ${blockName(block, within)}`,
  carrying: ({ block }, within) => `il transporte ${blockName(block, within)}`,
  event: ({ event, terms }) => `sous l’effet de l’événement ${eventText(event, terms)}`,
};

function movement({ moves }: UnitDescription): string[] {
  if (moves.full === 0) return ['il ne peut pas se déplacer'];
  const costs = moves.ground.map(
    ({ terrain, cost, rule }) => `${TERRAIN[terrain]} ${cost ?? 'impraticable'}${byRules(rule)}`,
  );
  const left = moves.left === null ? '' : `${SEMICOLON} il lui en reste ${moves.left}`;
  return [
    `mouvement${COLON} ${moves.full} PM, ${moves.withAction} avec une action, ${moves.withdrawal} pour rompre le contact${left}`,
    `PM par hex${COLON} ${costs.join(', ')}`,
  ];
}

function values(it: UnitDescription): Lines[number][] {
  const force = it.force ? ` de ${theForce(it.force, it)}` : '';
  return [
    `${A_CLASS[it.class]}${force}${SEMICOLON} ${QUALITIES[it.quality]}`,
    it.osl !== null && `niveau opérationnel ${it.osl} sur ${it.maxOsl}`,
    `défense ${it.defence}, assaut ${it.assault}`,
    ...it.weapons.map(
      ({ name, firepower, range, upTo }) =>
        `${WEAPONS[name]}${COLON} puissance de feu ${firepower}, portée ${range} PE${SEMICOLON} efficace contre ${HURTS[upTo]}`,
    ),
    it.seats > 0 && `il peut embarquer ${counted(it.seats, 'bloc')} à pied`,
    ...it.traits.map((trait) => TRAITS[trait]),
  ];
}

export const unit = (it: UnitDescription): Lines => [
  blockAndType(it, it) + (it.at ? ` en ${it.at.name}` : ''),
  ...(it.role === 'dummy'
    ? ['il ne combat pas, ne voit rien, et disparaît dès qu’il est dévoilé']
    : values(it)),
  ...(it.osl === 0 ? [] : movement(it)),
  ...(it.known
    ? it.status.map((status) => phraseOf(STATUS, status, it))
    : [`caché${COLON} sa position et son niveau opérationnel sont inconnus`]),
];
