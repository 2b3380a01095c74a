import type { Rule } from '../../rules/rule.js';

/** Units with rules of their own, in the order in which they apply. */
export const TROOP_RULES: readonly Rule[] = [];

export type TroopAction = never;

/** The seams that these add-ons open to the rules above them. */
export type TroopSeams = object;

export const troopSeams: TroopSeams = {};
