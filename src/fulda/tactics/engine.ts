import type { Action } from './actions.js';
import type { Pending, PendingOf } from './pending.js';
import {
  advanceStep,
  bailOutStep,
  chargeStep,
  duelStep,
  fallBackStep,
  weaponEffectsStep,
} from './rules/combat.js';
import type { Field, Step } from './rules/field.js';
import { opportunityStep, withdrawalStep } from './rules/reactions.js';
import { adjustStep, landStep, requestStep } from './turn/fire-support.js';
import { impulseStep } from './turn/impulse.js';
import {
  chooseStartStep,
  counterAttackStep,
  initiativeStep,
  reorganiseStep,
} from './turn/initiative.js';
import {
  addBarricadesStep,
  deployStep,
  placeBlanksStep,
  placeCountersStep,
  shiftCountersStep,
} from './turn/set-up.js';
import { endTurnStep, eventsStep, startTurnStep, upkeepStep } from './turn/turn.js';

const STEPS: { readonly [T in Pending['type']]: Step<PendingOf<T>> } = {
  'place-blanks': placeBlanksStep,
  'place-counters': placeCountersStep,
  'add-barricades': addBarricadesStep,
  'shift-counters': shiftCountersStep,
  deploy: deployStep,
  'start-turn': startTurnStep,
  upkeep: upkeepStep,
  'roll-events': eventsStep,
  'adjust-support': adjustStep,
  'land-support': landStep,
  'request-support': requestStep,
  reorganise: reorganiseStep,
  'roll-initiative': initiativeStep,
  'counter-attack': counterAttackStep,
  'choose-start': chooseStartStep,
  impulse: impulseStep,
  opportunity: opportunityStep,
  withdrawal: withdrawalStep,
  duel: duelStep,
  'weapon-effects': weaponEffectsStep,
  'fall-back': fallBackStep,
  advance: advanceStep,
  'bail-out': bailOutStep,
  charge: chargeStep,
  'end-turn': endTurnStep,
};

export const stepFor = (pending: Pending): Step<Pending> => STEPS[pending.type] as Step<Pending>;

export function isDecision(field: Field, pending: Pending): boolean {
  const { options, waits } = stepFor(pending);
  return options !== undefined && (waits?.(field, pending) ?? true);
}

/** Resolves what is pending, until a player has something to decide or the game is over. */
export function runToDecision(field: Field): void {
  const { pending: stack } = field.state;
  for (let top = stack.at(-1); top && !isDecision(field, top); top = stack.at(-1)) {
    stack.pop();
    stepFor(top).run?.(field, top);
  }
}

export function listActions(field: Field): Action[] {
  const out: Action[] = [];
  const top = field.state.pending.at(-1);
  if (top) stepFor(top).options?.(field, top, out);
  return out;
}

/** Carries out a legal action, and all that follows from it. */
export function performAction(field: Field, action: Action): void {
  const top = field.state.pending.pop()!;
  field.state.events = [];
  stepFor(top).perform?.(field, top, action);
  runToDecision(field);
}
