import type { Handler as AnyHandler } from '../../core/decisions.js';
import type { Action } from '../actions.js';
import type { Pending } from '../state.js';
import type { BaseTerms } from '../vocabulary.js';
import type { Checks, FieldChecks } from './checks.js';
import type { Field } from './field.js';
import type { AnyAction, Term } from './terms.js';

/** How one type of pending entry is resolved. By default, the seam `perform` carries out a choice. */
export interface Handler<P extends Pending = Pending, A = AnyAction> extends AnyHandler<
  Field,
  P,
  A
> {
  readonly type: P['type'];
  /** The entry's other fields, for `load`. */
  readonly fields?: (is: Checks) => FieldChecks<Omit<P, 'type'>>;
}

/** Only a listed decision may ask a player anything, so that each has a prompt in each language. */
type Listed<P extends Pending, T> =
  P['type'] extends Term<T | BaseTerms, 'decision'>
    ? unknown
    : { readonly options?: never; readonly waits?: never };

const performBySeam: Handler['perform'] = (field, _, action) => field.rules.perform(field, action);

/** Declares a handler, with the terms of its rule. List it in that rule's `handlers`. */
export function defineHandler<P extends Pending, T = never>(
  handler: Handler<P, Action<Term<T, 'action'>>> & Listed<P, T>,
): Handler {
  // One shape for all handlers keeps the engine's loop fast.
  const { type, fields, options, pass, waits, repeats, perform, run, refuse } =
    handler as unknown as Handler;
  return {
    type,
    fields,
    options,
    pass: pass && Object.freeze(pass),
    waits,
    repeats,
    perform: perform ?? performBySeam,
    run,
    refuse,
  };
}
