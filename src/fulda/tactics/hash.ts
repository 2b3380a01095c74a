import { undrafted } from '../../core/drafts.js';
import { hashOf, unordered } from '../../core/hash.js';
import { requirePosition } from './play.js';
import { knownPlan } from './scenario/known.js';
import type { Plan } from './scenario/plan-types.js';
import type { Camp, Position } from './state.js';

/** A scenario is large, and each that is equal to it leads to the same plan. */
const scenarioHashes = new WeakMap<Plan, string>();

const campInAnyOrder = (camp: Camp) => ({
  ...camp,
  forcesPlayed: unordered(camp.forcesPlayed),
  transferred: unordered(camp.transferred),
  hand: unordered(camp.hand),
  discards: unordered(camp.discards),
  supportUsed: unordered(camp.supportUsed),
});

/** A text that is equal for equal positions, in whatever order they were reached. It ignores `events`. */
export function hash(position: Position): string {
  requirePosition(position);
  const state = undrafted(position);
  const plan = knownPlan(state.scenario);
  if (!scenarioHashes.has(plan)) scenarioHashes.set(plan, hashOf(state.scenario));
  return hashOf({
    ...state,
    scenario: scenarioHashes.get(plan),
    camps: [campInAnyOrder(state.camps.nato), campInAnyOrder(state.camps.pact)],
    pool: unordered(state.pool),
    breaches: unordered(state.breaches),
    fortified: unordered(state.fortified),
    smoke: unordered(state.smoke),
    lit: unordered(state.lit),
    events: undefined,
  });
}
