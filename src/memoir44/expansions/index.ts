import type { Rule } from '../rules/rule.js';
import { AIR_RULES, airSeams, type AirAction, type AirSeams } from './air/index.js';
import { DECK_RULES, type DeckAction } from './decks/index.js';
import { NATION_RULES, nationSeams, type NationAction, type NationSeams } from './nations/index.js';
import {
  SPECIAL_RULES,
  specialSeams,
  type SpecialAction,
  type SpecialSeams,
} from './special/index.js';
import {
  TERRAIN_RULES,
  terrainSeams,
  type TerrainAction,
  type TerrainSeams,
} from './terrain/index.js';
import { TROOP_RULES, troopSeams, type TroopAction, type TroopSeams } from './units/index.js';

/** The official add-ons, in the order in which they apply. A scenario gets those that matter to it. */
export const EXPANSIONS: readonly Rule[] = [
  ...TERRAIN_RULES,
  ...TROOP_RULES,
  ...SPECIAL_RULES,
  ...DECK_RULES,
  ...NATION_RULES,
  ...AIR_RULES,
];

/** The decisions that the add-ons bring. */
export type ExpansionAction =
  TerrainAction | TroopAction | SpecialAction | DeckAction | NationAction | AirAction;

/** The seams that the add-ons open. They are always there, and idle without their add-on. */
export interface ExpansionSeams
  extends TerrainSeams, TroopSeams, SpecialSeams, NationSeams, AirSeams {}

export const expansionSeams: ExpansionSeams = {
  ...terrainSeams,
  ...troopSeams,
  ...specialSeams,
  ...nationSeams,
  ...airSeams,
};
