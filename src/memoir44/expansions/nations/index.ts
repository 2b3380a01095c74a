import type { Rule } from '../../rules/rule.js';
import { commissar, type CommissarAction } from './commissar.js';
import {
  commonwealthSeams,
  stiffUpperLip,
  type BattleBackAction,
  type CommonwealthSeams,
} from './commonwealth.js';
import { italianHighCommand } from './high-command.js';
import { italianRoyalArmy, italianSeams, type ItalianSeams } from './italy.js';
import { imperialJapan } from './japan.js';
import { marines } from './marines.js';

/** The nations' rules, in the order in which they apply. */
export const NATION_RULES: readonly Rule[] = [
  commissar,
  imperialJapan,
  marines,
  stiffUpperLip,
  italianRoyalArmy,
  italianHighCommand,
];

export type NationAction = CommissarAction | BattleBackAction;

/** The seams that these add-ons open to the rules above them. */
export interface NationSeams extends CommonwealthSeams, ItalianSeams {}

export const nationSeams: NationSeams = { ...commonwealthSeams, ...italianSeams };
