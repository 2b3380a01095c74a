import type * as v from 'valibot';
import { snapshot } from '../../core/drafts.js';
import { HexfrontError, refusal, type Refusal } from '../../core/errors.js';
import { isRecord, parseWith } from '../../core/parse.js';
import { quote } from '../../core/suggest.js';
import type { RefusalCode } from './refusals.js';

/** An action that may be applied, or why not. */
export type Checked<Action> =
  | { readonly action: Action; readonly refusal: null }
  | { readonly action?: undefined; readonly refusal: Refusal<RefusalCode> };

/** Reads any value as an action, then asks the rules about it. */
export function checked<Action>(
  schema: v.GenericSchema<unknown, Action>,
  value: unknown,
  refuse: (action: Action) => Refusal<RefusalCode> | null,
): Checked<Action> {
  let action: Action;
  try {
    action = parseWith(schema, value, 'invalid-argument');
  } catch (error) {
    if (!(error instanceof HexfrontError)) throw error;
    return { refusal: refusal('malformed-action', error.message) };
  }
  const refused = refuse(action);
  return refused ? { refusal: refused } : { action, refusal: null };
}

/** Catches a state of the wrong kind, or swapped arguments, by a list that only this kind has. */
export function requireState(state: unknown, kind: string, list: string): void {
  if (isRecord(state) && Array.isArray(state[list])) return;
  throw new HexfrontError('invalid-argument', `Expected a ${kind}, but found ${quote(state)}`);
}

/** A state whose branches the next may share: sharing a mutable one would freeze it under its owner. */
export const shareable = <State extends object>(state: State): State => snapshot(state) as State;
