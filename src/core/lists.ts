/**
 * `push`, for the hottest lists. V8 stops inlining `push` for good at any place where it has once
 * met an empty list of another kind, and the call then costs as much as a small rule.
 */
export function append<T extends object | string>(list: T[], item: T): void {
  list[list.length] = item;
}

/** A copy of a list, with one more item. V8 inlines neither a spread nor `concat`. */
export function withItem<T>(items: readonly T[], item: T): T[] {
  const longer = new Array<T>(items.length + 1);
  for (let i = 0; i < items.length; i++) longer[i] = items[i]!;
  longer[items.length] = item;
  return longer;
}

/** A copy of a list, less one item. Nor does it inline `toSpliced`. */
export function without<T>(items: readonly T[], index: number): T[] {
  const rest = new Array<T>(items.length - 1);
  for (let i = 0; i < rest.length; i++) rest[i] = items[i < index ? i : i + 1]!;
  return rest;
}
