import type { Rule } from '../../rules/rule.js';
import { airPowerAsBombard } from './air-power-as-bombard.js';
import { breakthroughDeck } from './breakthrough.js';
import { onTheMove, type OnTheMoveAction } from './on-the-move.js';
import { sharedMedics, type TreatAction } from './shared-medics.js';
import { timeLimit } from './time-limit.js';

/** Changes to the command deck, in the order in which they apply. */
export const DECK_RULES: readonly Rule[] = [
  breakthroughDeck,
  onTheMove,
  sharedMedics,
  airPowerAsBombard,
  timeLimit,
];

export type DeckAction = OnTheMoveAction | TreatAction;
