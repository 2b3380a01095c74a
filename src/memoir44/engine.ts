import { HexfrontError } from '../core/errors.js';
import { append } from '../core/lists.js';
import type { Action } from './actions.js';
import type { Field } from './rules/field.js';
import type { Step } from './rules/step.js';
import type { Pending } from './state.js';

export const stepFor = ({ stack }: Field, pending: Pending): Step => stack.findStep(pending);

export function isDecision(field: Field, step: Step, pending: Pending): boolean {
  if (step.waits !== undefined) return step.waits(field, pending);
  if (step.options === undefined) return false;
  const options: Action[] = [];
  step.options(field, pending, options);
  return options.length > 0;
}

/** Only a user's rule can empty both hands, after which the turns would pass for ever. */
const MOST_IDLE_TURNS = 100;

function refuseIdleGame(): never {
  const cause = `A rule left both sides without a card to play for ${MOST_IDLE_TURNS} turns`;
  throw new HexfrontError('invalid-rule', cause);
}

/** Resolves what is pending, until a player has something to decide or the game is over. */
export function runToDecision(field: Field): void {
  const { state } = field;
  const lastTurn = state.turn + MOST_IDLE_TURNS;
  while (state.outcome === null) {
    if (state.turn > lastTurn) refuseIdleGame();
    const pending = state.pending[state.pending.length - 1]!;
    const step = stepFor(field, pending);
    if (isDecision(field, step, pending)) return;
    state.pending.pop();
    step.run?.(field, pending);
  }
  state.pending = [];
}

export function listActions(field: Field): Action[] {
  const { pending: stack } = field.state;
  const out: Action[] = [];
  if (stack.length === 0) return out;
  const pending = stack[stack.length - 1]!;
  const step = stepFor(field, pending);
  step.options?.(field, pending, out);
  if (step.pass !== undefined) append(out, step.pass);
  return out;
}

/** Carries out a legal action, and all that follows from it. */
export function performAction(field: Field, action: Action): void {
  const { state } = field;
  const pending = state.pending[state.pending.length - 1]!;
  const step = stepFor(field, pending);
  const passes = step.pass !== undefined && action.type === step.pass.type;
  state.events = [];
  if (passes || !step.repeats) state.pending.pop();
  if (passes) step.run?.(field, pending);
  else if (step.perform) step.perform(field, pending, action);
  else field.rules.perform(field, action);
  runToDecision(field);
}
