import type { RuleHint } from '../../engine.js';

/** Setting up is worth more than a poor shot, and less than a good one. */
export const hint: RuleHint = () => 0.25;
