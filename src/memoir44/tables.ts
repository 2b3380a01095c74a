import { TERRAIN, type Terrain } from './board/terrain.js';
import type { TerrainKind } from './board/terrain-kinds.js';
import { CARDS, type Card, type CardId } from './cards.js';
import { PROFILES, type Profile, type UnitType } from './unit-types.js';

/** The rows of every unit type, terrain and card that one game knows. */
export interface Tables {
  readonly units: Readonly<Record<UnitType, Profile>>;
  readonly terrain: Readonly<Record<TerrainKind, Terrain>>;
  readonly cards: Readonly<Record<CardId, Card>>;
}

/** The rows that one rule adds. */
export type OwnTables = {
  readonly [Name in keyof Tables]: Readonly<Record<string, Tables[Name][keyof Tables[Name]]>>;
};

/** The rows of the scenario format itself, which every game has. */
export const PRINTED = { units: PROFILES, terrain: TERRAIN, cards: CARDS } as Tables;

/** What a type of unit can do. It is asked so often that the commonest are spared the look-up. */
export const profileIn = ({ units }: Tables, type: UnitType): Profile =>
  type === 'infantry' ? units.infantry : type === 'armour' ? units.armour : units[type];

/** The names in a table. */
export const namesIn = <Name extends string>(table: Readonly<Record<Name, unknown>>): Name[] =>
  Object.keys(table) as Name[];
