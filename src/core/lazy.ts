/** A function that makes its value when it is first called, so that start-up need not. */
export function lazy<T extends object>(make: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= make());
}
