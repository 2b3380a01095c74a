import type { RuleHint } from '../../engine.js';

/** Below doing nothing: a transfer pays off only as part of a plan, which the heuristic does not make. */
export const hint: RuleHint = () => -0.05;
