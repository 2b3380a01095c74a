import { CARD_IDS, CARDS as PRINTED, type ListedCard } from '../../../memoir44/cards.js';
import type { Face, Side } from '../../../memoir44/index.js';
import type { ListedUnit } from '../../../memoir44/unit-types.js';
import type { Noun, Table } from '../phrasebook.js';

export const SIDES: Table<Side> = { allies: 'Allies', axis: 'Axis' };

const SIDE_ADJECTIVES: Table<Side> = { allies: 'Allied', axis: 'Axis' };

export const CARDS: Table<ListedCard | 'hidden'> = {
  ...(Object.fromEntries(CARD_IDS.map((card) => [card, PRINTED[card].name])) as Table<ListedCard>),
  hidden: 'Hidden card',
};

export const FACES: Table<Face> = {
  infantry: 'infantry',
  armour: 'armour',
  grenade: 'grenade',
  star: 'star',
  flag: 'flag',
};

export const UNITS: Table<ListedUnit> = {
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
  'supply-truck': 'supply truck',
  'half-track': 'half-track',
  'patrol-car': 'patrol car',
  'tank-destroyer': 'tank destroyer',
  'aircraft-carrier': 'aircraft carrier',
};

export const PLURAL_UNITS: readonly ListedUnit[] = [
  'special-forces',
  'engineers',
  'ski-troops',
  'rockets',
];

export const ownedBy = (side: Side, noun: Noun): Noun => ({
  ...noun,
  text: `${SIDE_ADJECTIVES[side]} ${noun.text}`,
});

export const army = (side: Side): Noun => ({
  text: `the ${SIDES[side]}`,
  plural: side === 'allies',
  feminine: false,
});
