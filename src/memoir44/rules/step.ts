import type { Action } from '../actions.js';
import type { Refusal } from '../refusals.js';
import type { Pending } from '../state.js';
import type { Decision } from '../vocabulary.js';
import type { Checks, FieldChecks } from './checks.js';
import type { Field } from './field.js';

/**
 * How one type of pending entry is resolved. With `options` it is a decision, and the game waits
 * for a player. Without, or when there is nothing to choose, it leaves the stack and `run`s.
 */
export interface Step<P extends Pending = Pending> {
  readonly type: P['type'];
  /** The entry's other fields, for `load`. */
  readonly fields?: (is: Checks) => FieldChecks<Omit<P, 'type'>>;
  /** Adds the choices to `out`, `pass` left out. */
  readonly options?: (field: Field, pending: P, out: Action[]) => void;
  /** An action that is always open, and makes the entry leave the stack and `run`. */
  readonly pass?: Action;
  /** Whether a player must be asked. By default, whether there are options. */
  readonly waits?: (field: Field, pending: P) => boolean;
  /** The entry stays on the stack after a choice, as a phase does. */
  readonly repeats?: boolean;
  /** Carries out one of the options. By default `rules.perform` does. */
  readonly perform?: (field: Field, pending: P, action: Action) => void;
  readonly run?: (field: Field, pending: P) => void;
  /** Why an action is not among the options. Its fields may hold anything. */
  readonly refuse?: (field: Field, pending: P, action: Action) => Refusal | null;
}

/** Only a listed decision may ask a player anything, so that each has a prompt in each language. */
type Listed<P extends Pending> = P['type'] extends Decision
  ? unknown
  : { readonly options?: never; readonly waits?: never };

/** Declares a step. List it in the `steps` of its rule. */
export function defineStep<P extends Pending>(step: Step<P> & Listed<P>): Step {
  // One shape for all steps keeps the engine's loop fast.
  const { type, fields, options, pass, waits, repeats, perform, run, refuse } =
    step as unknown as Step;
  return {
    type,
    fields,
    options,
    pass: pass && Object.freeze(pass),
    waits,
    repeats,
    perform,
    run,
    refuse,
  };
}
