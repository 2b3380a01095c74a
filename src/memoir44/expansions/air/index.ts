import type { Rule } from '../../rules/rule.js';

/** The Air Rules, in the order in which they apply. */
export const AIR_RULES: readonly Rule[] = [];

export type AirAction = never;

/** The seams that these add-ons open to the rules above them. */
export type AirSeams = object;

export const airSeams: AirSeams = {};
