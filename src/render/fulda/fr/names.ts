import type values from '../../../../data/fulda/values.json';
import {
  orderOfBattle,
  placeName,
  type BlockId,
  type CardId,
  type CounterKind,
  type ForceId,
  type Place,
  type Position,
  type RosterEntry,
  type SupportKind,
  type WeaponName,
} from '../../../fulda/index.js';
import { DEFAULT_VALUES } from '../../../fulda/tactics/scenario/default-values.js';
import { NONE } from '../../../fulda/tactics/state.js';
import { NO_PLACE } from '../../../fulda/tactics/town/town.js';
import { BOOKLET_EVENTS, OF_THE_SIDE, SIDES, THE_SIDE } from '../../campaign/fr/booklet.js';
import { entryOf } from '../names.js';
import { findIn } from '../../words/look-up.js';
import { cardTitle } from '../own-names.js';
import type { Phrases, Table } from '../phrases.js';
import { blockInFrench, forceInFrench } from './bundled-names.js';
import { quoted } from './grammar.js';

// The terms are the booklet's: PAVA for the Pact, CDU for the company commander, CDS for a platoon
// leader, PE and PM for EP and MP, and "impulsion" for a force as well as for its impulse.

export { BOOKLET_EVENTS, OF_THE_SIDE, SIDES, THE_SIDE };

const COUNTERS: Table<CounterKind | 'unknown'> = {
  population: 'population',
  toxic: 'déchets toxiques',
  ied: 'IED/UXO',
  barricade: 'barricade',
  wreck: 'véhicule',
  unknown: 'pion face cachée',
};

export const TERRAIN: Phrases['terrain'] = {
  clear: 'terrain dégagé',
  trees: 'arbres',
  mound: 'butte',
  water: 'eau',
  sewer: 'égout à ciel ouvert',
  zone: 'intérieur de bâtiment',
  roof: 'toit',
  underground: 'souterrain',
  ...COUNTERS,
};

export const SUPPORTS: Table<SupportKind> = {
  mortar: 'un tir de mortier',
  artillery: 'un tir d’artillerie',
  'air-strike': 'une frappe aérienne',
  smoke: 'un tir fumigène',
  flare: 'un tir éclairant',
};

export const WEAPONS: Table<WeaponName> = { light: 'l’arme légère', heavy: 'l’arme lourde' };

export const CARDS: Phrases['cards'] = {
  'support-diverted': 'Appui détourné',
  'rear-area-scare': 'Alerte sur les arrières',
  resupply: 'Ravitaillement',
  informer: 'Informateur',
  surge: 'Sursaut',
  'prepared-position': 'Position préparée',
  hidden: 'Carte cachée',
};

export const MODIFIERS: Phrases['modifiers'] = {
  base: 'valeur de base',
  'in-command': 'bonus du CDS',
  osl: 'niveau opérationnel',
  fortified: 'position fortifiée',
  indoors: 'en bâtiment',
  'light-cover': 'couvert léger',
  higher: 'position dominante',
  surprise: 'effet de surprise',
  'after-moving': 'après mouvement',
  'hidden-target': 'cible cachée',
  'close-to-vehicle': 'au plus près du véhicule',
  dark: 'obscurité',
};

/** `null` for a vehicle that goes by its model. */
const UNITS: Table<keyof typeof values.units, string | null> = {
  leader: 'Chef de section',
  commander: 'Commandant d’unité',
  'fire-observer': 'Observateur d’artillerie',
  'mg-team': 'Équipe de mitrailleuse',
  engineers: 'Groupe du génie',
  sniper: 'Tireur d’élite',
  'recon-team': 'Équipe de reconnaissance',
  'aid-team': 'Équipe sanitaire',
  truck: 'Camion',
  logistics: 'Logistique',
  'command-post': 'Poste de commandement',
  'rifle-squad': 'Groupe de combat',
  panzergrenadiers: 'Panzergrenadiers',
  'nato-at-team': 'Équipe antichar (Dragon, Milan)',
  'motor-rifle-squad': 'Groupe de fusiliers motorisés',
  'pact-at-team': 'Équipe antichar (AT-4)',
  m113: null,
  'm2-bradley': null,
  marder: null,
  m60a3: null,
  m1: null,
  'amx-30': null,
  'brdm-2': null,
  'btr-70': null,
  'bmp-1': null,
  'bmp-2': null,
  't-64': null,
  't-72': null,
  't-80': null,
};

/** A type that a scenario has added or renamed keeps the scenario's name. */
export function blockType({
  role,
  type,
  values: { name },
}: Pick<RosterEntry, 'role' | 'type'> & { values: { name: string } }): string {
  if (role === 'dummy') return 'Leurre';
  return (DEFAULT_VALUES.units[type]?.name === name ? findIn(UNITS, type) : null) ?? name;
}

/** A masculine noun, without its article. */
export const counterName = (kind: CounterKind | 'unknown'): string =>
  kind === 'unknown' ? COUNTERS[kind] : `pion ${quoted(COUNTERS[kind])}`;

export const cardName = (card: CardId | 'hidden'): string =>
  card === 'hidden' ? 'une carte' : `la carte ${quoted(cardTitle(CARDS, card))}`;

/** A block is masculine, whatever its name. A dummy's name is the engine's, not the scenario's. */
export function listedName(
  position: Position,
  { side, name, role }: Pick<RosterEntry, 'side' | 'name' | 'role'>,
): string {
  return `${role === 'dummy' ? name.replace('Dummy', 'Leurre') : blockInFrench(position, name)} (${SIDES[side]})`;
}

export const blockName = (position: Position, block: BlockId): string =>
  listedName(position, entryOf(position, block));

/** A feminine noun, without its article, which is elided. */
export const forceName = (position: Position, force: ForceId): string =>
  `impulsion ${forceInFrench(position, orderOfBattle(position).forces[force]!.name)}`;

export const theForce = (position: Position, force: ForceId): string =>
  force === NONE ? 'une impulsion' : `l’${forceName(position, force)}`;

/** What follows a phrase to say where. It is empty for a place that is secret, or off the map. */
export const atPlace = (position: Position, place: Place): string =>
  place === NO_PLACE ? '' : ` en ${placeName(position, place)}`;

export const wallName = (isOuter: boolean): string => (isOuter ? 'le mur d’enceinte' : 'le mur');
