/**
 * The same type with none of our private names in it, and without a rule's private `seams`. A user's
 * compiler can then write it into a declaration file. Unions of words in `Kept` keep their names.
 */
export type SpeltOut<T, Kept = never> = [T, Kept] extends [Kept, T]
  ? T
  : T extends string
    ? `${T}`
    : T extends (...args: never) => unknown
      ? T
      : T extends readonly unknown[]
        ? { [K in keyof T]: SpeltOut<T[K], Kept> }
        : T extends object
          ? { [K in keyof T as Exclude<K, 'seams'>]: SpeltOut<T[K], Kept> }
          : T;
