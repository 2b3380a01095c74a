import type { Rule } from '../../rules/rule.js';
import { airDrops, airDropSeams, type AirDropAction, type AirDropSeams } from './air-drops.js';
import { airStrikes, airStrikeSeams, type AirStrikeSeams } from './air-strikes.js';
import { camouflageRule } from './camouflage.js';
import {
  demolition,
  demolitionSeams,
  type DemolitionAction,
  type DemolitionSeams,
} from './demolition.js';
import { desert, desertSeams, type DesertAction, type DesertSeams } from './desert.js';
import { exits, type ExitAction } from './exits.js';
import { growingHand } from './growing-hand.js';
import { headquarters } from './headquarters.js';
import { night } from './night.js';
import { recovery, recoverySeams, type RecoveryAction, type RecoverySeams } from './recovery.js';
import { sabotage, sabotageSeams, type SabotageAction, type SabotageSeams } from './sabotage.js';
import { slowArmour } from './slow-armour.js';

/** A scenario's special rules, in the order in which they apply. */
export const SPECIAL_RULES: readonly Rule[] = [
  growingHand,
  camouflageRule,
  slowArmour,
  airStrikes,
  exits,
  desert,
  recovery,
  headquarters,
  demolition,
  // A turn opens with the night's roll. What is scheduled last comes next: sabotage, then drops.
  night,
  airDrops,
  sabotage,
];

export type SpecialAction =
  ExitAction | AirDropAction | DesertAction | RecoveryAction | DemolitionAction | SabotageAction;

/** The seams that these add-ons open to the rules above them. */
export interface SpecialSeams
  extends
    AirStrikeSeams,
    AirDropSeams,
    DesertSeams,
    RecoverySeams,
    DemolitionSeams,
    SabotageSeams {}

export const specialSeams: SpecialSeams = {
  ...airStrikeSeams,
  ...airDropSeams,
  ...desertSeams,
  ...recoverySeams,
  ...demolitionSeams,
  ...sabotageSeams,
};
