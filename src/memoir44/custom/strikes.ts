import { cloneState } from '../clone.js';
import { actorWith, type Field } from '../rules/field.js';
import type { AnyAction } from '../rules/terms.js';
import type { Pending } from '../state.js';
import { makeAttack, type Attack } from '../turn/attack.js';
import { isStrike } from '../turn/battle.js';

/** The attacks that an action of a user's rule would make, found by trying it on a copy. */
export function attacksTried(field: Field, _: Pending, action: AnyAction): Attack[] {
  let usedChance = false;
  const rng = { int: () => ((usedChance = true), 0) };
  const trial: Field = { ...field, state: cloneState(field.state), rng };
  const { pending, units } = trial.state;
  const before = pending.length;
  trial.rules.perform(trial, action);
  const strikes = usedChance ? [] : pending.slice(before).filter(isStrike).reverse();
  return strikes.map(({ kind, attacker, target }) =>
    makeAttack(trial, kind, actorWith(trial, units[attacker]!, null), units[target]!),
  );
}
