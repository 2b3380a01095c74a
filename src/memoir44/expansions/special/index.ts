import type { Rule } from '../../rules/rule.js';
import { airDrops, type AirDropAction } from './air-drops.js';
import { airStrikes } from './air-strikes.js';
import { camouflageRule } from './camouflage.js';
import { exits, type ExitAction } from './exits.js';
import { growingHand } from './growing-hand.js';

/** A scenario's special rules, in the order in which they apply. */
export const SPECIAL_RULES: readonly Rule[] = [
  growingHand,
  camouflageRule,
  airStrikes,
  exits,
  airDrops,
];

export type SpecialAction = ExitAction | AirDropAction;

/** The seams that these add-ons open to the rules above them. */
export type SpecialSeams = object;

export const specialSeams: SpecialSeams = {};
