import type { Rule } from '../rules/rule.js';
import { airDrops, type AirDropAction } from './air-drops.js';
import { airStrikes } from './air-strikes.js';
import { exits, type ExitAction } from './exits.js';
import { fireBarriers } from './fire-barriers.js';
import { growingHand } from './growing-hand.js';
import { longBridges } from './long-bridges.js';
import { mountainRanges } from './mountains.js';
import { revisedSight } from './revised-sight.js';
import { slopes } from './slopes.js';

/** The official add-ons, in the order in which they apply. A scenario gets those that matter to it. */
export const EXPANSIONS: readonly Rule[] = [
  slopes,
  longBridges,
  fireBarriers,
  mountainRanges,
  revisedSight,
  growingHand,
  airStrikes,
  exits,
  airDrops,
];

/** The decisions that the add-ons bring. */
export type ExpansionAction = ExitAction | AirDropAction;
