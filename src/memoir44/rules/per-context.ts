import type { Context } from './context.js';
import type { Field } from './field.js';

/** A table of a rule's own. It is made when first asked for, and its context keeps it. */
export const perContext =
  <T extends object>(make: (context: Context) => T) =>
  ({ context }: Field): T => {
    let table = context.ruleTables.get(make) as T | undefined;
    if (table === undefined) context.ruleTables.set(make, (table = make(context)));
    return table;
  };
