import type { Rule } from '../../rules/rule.js';

/** The nations' rules, in the order in which they apply. */
export const NATION_RULES: readonly Rule[] = [];

export type NationAction = never;

/** The seams that these add-ons open to the rules above them. */
export type NationSeams = object;

export const nationSeams: NationSeams = {};
