import table from '../../../../data/memoir44/house-rules/soviet-rush.json';
import { settingsIn } from '../../rules/rule.js';

export interface RushSettings {
  /** The shortest line. */
  fewestUnits: number;
  unitsPerOrder: number;
  /** The figures that a unit needs for a new rush. */
  figuresToJoin: number;
  /** The figures that it needs to go on with that of its last turn. */
  figuresToGoOn: number;
  /** The longest move of a rush. */
  hexes: number;
  /** The most dice of its close assault, before terrain and bonuses. */
  dice: number;
}

export const DEFAULTS: RushSettings = table;

export const MOST_HEXES = 4;

export const settingsOf = settingsIn('soviet-rush', DEFAULTS);
