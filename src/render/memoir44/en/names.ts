import { CARD_IDS, CARDS as PRINTED, type MaybeHidden } from '../../../memoir44/cards.js';
import type { CardId, Face, Side, Unit, UnitType } from '../../../memoir44/index.js';
import type { Table } from '../phrasebook.js';

export const SIDES: Table<Side> = { allies: 'Allies', axis: 'Axis' };

const SIDE_ADJECTIVES: Table<Side> = { allies: 'Allied', axis: 'Axis' };

export const CARDS: Table<MaybeHidden> = {
  ...(Object.fromEntries(CARD_IDS.map((card) => [card, PRINTED[card].name])) as Table<CardId>),
  hidden: 'Hidden card',
};

export const FACES: Table<Face> = {
  infantry: 'infantry',
  armour: 'armour',
  grenade: 'grenade',
  star: 'star',
  flag: 'flag',
};

export const UNITS: Table<UnitType> = {
  infantry: 'infantry',
  'special-forces': 'special forces',
  resistance: 'resistance',
  armour: 'armour',
  'elite-armour': 'elite armour',
  artillery: 'artillery',
  engineers: 'engineers',
  'ski-troops': 'ski troops',
  cavalry: 'cavalry',
  sniper: 'sniper',
  'anti-tank-team': 'anti-tank team',
  'machine-gun-team': 'machine-gun team',
  'mortar-team': 'mortar team',
  'flame-tank': 'flame tank',
  tiger: 'Tiger',
  'big-gun': 'big gun',
  'mobile-artillery': 'mobile artillery',
  rockets: 'rockets',
  'heavy-anti-tank-gun': 'heavy anti-tank gun',
  destroyer: 'destroyer',
  train: 'train',
  wagon: 'wagon',
  aircraft: 'aircraft',
};

export const PLURAL_UNITS: readonly UnitType[] = [
  'special-forces',
  'engineers',
  'ski-troops',
  'rockets',
];

export const unitName = ({ side, type }: Unit): string => `${SIDE_ADJECTIVES[side]} ${UNITS[type]}`;
