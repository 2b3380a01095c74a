import { isBranch, isFrozen, sameJson } from './commit.js';

/** More than a server plays at once. Each costs some 100 kB, with what is derived from it. */
const MOST_KEPT = 64;

const isDeepFrozen = (value: unknown): boolean =>
  !isBranch(value) || (isFrozen(value) && Object.values(value).every(isDeepFrozen));

/**
 * Gives one checked, frozen object for all the scenarios that hold the same, so that what is
 * derived from it is worked out once, even where each state comes through JSON. `mayBeOwn` says
 * whether `parse` may return a frozen value as it is; any other is looked up before it is parsed.
 */
export function knownScenarios<Scenario extends { readonly name: string }>(
  parse: (value: unknown) => Scenario,
  mayBeOwn: (value: object) => boolean = () => true,
): (value: unknown) => Scenario {
  const byIdentity = new WeakMap<object, Scenario>();
  /** The latest first. */
  const recent: Scenario[] = [];

  function recall(value: { readonly name?: unknown }): Scenario | undefined {
    const index = recent.findIndex((known) => known.name === value.name && sameJson(known, value));
    if (index > 0) recent.unshift(...recent.splice(index, 1));
    return index === -1 ? undefined : recent[0];
  }

  function learn(value: unknown): Scenario {
    const parsed = parse(value);
    const known = parsed === value ? undefined : recall(parsed);
    if (known) return known;
    if (recent.unshift(parsed) > MOST_KEPT) recent.pop();
    byIdentity.set(parsed, parsed);
    return parsed;
  }

  return (value) => {
    if (!isBranch(value)) return learn(value);
    const seen = byIdentity.get(value);
    if (seen) return seen;
    if (!isDeepFrozen(value)) return recall(value) ?? learn(value);
    // One that the library made stays itself, so that a state holds the object that it was given.
    const known = (mayBeOwn(value) ? undefined : recall(value)) ?? learn(value);
    byIdentity.set(value, known);
    return known;
  };
}
