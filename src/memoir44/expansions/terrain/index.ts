import type { Rule } from '../../rules/rule.js';
import { fireBarriers } from './fire-barriers.js';
import { longBridges } from './long-bridges.js';
import { mountainRanges } from './mountains.js';
import { revisedSight } from './revised-sight.js';
import { slopes } from './slopes.js';

/** Terrain with rules of its own, in the order in which they apply. */
export const TERRAIN_RULES: readonly Rule[] = [
  slopes,
  longBridges,
  fireBarriers,
  mountainRanges,
  revisedSight,
];

export type TerrainAction = never;

/** The seams that these add-ons open to the rules above them. */
export type TerrainSeams = object;

export const terrainSeams: TerrainSeams = {};
