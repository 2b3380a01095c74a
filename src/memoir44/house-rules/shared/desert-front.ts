import type { Scenario } from '../../scenario/scenario.js';

export const isInDesert = ({ face, specialRules }: Scenario): boolean =>
  face === 'desert' || specialRules?.desert === true;
