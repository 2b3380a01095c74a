import type { Rule } from '../../rules/rule.js';
import { caveDefence } from './cave-defence.js';
import { caveSealing, type SealCaveAction } from './cave-sealing.js';
import { caveTunnels, tunnelSeams, type TunnelSeams } from './cave-tunnels.js';
import { closedHexes } from './closed-hexes.js';
import { fireBarriers } from './fire-barriers.js';
import { ice, iceSeams, type IceSeams } from './ice.js';
import { jungle } from './jungle.js';
import { lakes } from './lakes.js';
import { longBridges } from './long-bridges.js';
import { minefields, mineSeams, type ClearMinesAction, type MineSeams } from './minefields.js';
import { mountainRanges } from './mountains.js';
import { piers } from './piers.js';
import { revisedSight } from './revised-sight.js';
import { roads } from './roads.js';
import { slopes } from './slopes.js';
import { smokeScreen, type SmokeAction } from './smoke-screen.js';
import { wadis } from './wadis.js';

/** Terrain with rules of its own, in the order in which they apply. */
export const TERRAIN_RULES: readonly Rule[] = [
  slopes,
  longBridges,
  fireBarriers,
  mountainRanges,
  roads,
  jungle,
  wadis,
  lakes,
  piers,
  closedHexes,
  caveDefence,
  caveTunnels,
  caveSealing,
  ice,
  minefields,
  smokeScreen,
  revisedSight,
];

export type TerrainAction = SealCaveAction | ClearMinesAction | SmokeAction;

/** The seams that these add-ons open to the rules above them. */
export interface TerrainSeams extends IceSeams, MineSeams, TunnelSeams {}

export const terrainSeams: TerrainSeams = { ...iceSeams, ...mineSeams, ...tunnelSeams };
