import table from '../../../../data/memoir44/house-rules/storch.json';
import type { TerrainKind } from '../../board/terrain-kinds.js';
import { settingsIn } from '../../rules/rule.js';
import type { HitFace } from '../shared/limits.js';
import { STORCH } from './aircraft.js';

export interface StorchSettings {
  /** It lands on a hex that has nothing but these. */
  landsOn: readonly TerrainKind[];
  /** The faces that destroy it on the ground. Of several rolled, the first here is spent on it. */
  destroyedBy: readonly HitFace[];
}

export const DEFAULTS = table as StorchSettings;

export const settingsOf = settingsIn(STORCH, DEFAULTS);
