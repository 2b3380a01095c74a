/** What the compiler asks for in place of a frozen list, so that its error gives the reason. */
type Copy = 'a copy, since this list is frozen';

/**
 * A list whose changing methods cannot be called. Unlike `readonly Item[]`, it can still be passed
 * where a state's own lists are asked for.
 */
export interface FrozenList<Item> extends Array<Item> {
  /** An item, which cannot be replaced. */
  readonly [index: number]: Item;
  /** The number of items. */
  readonly length: number;
  /** @hidden */ copyWithin(this: Copy, target: number, start: number, end?: number): this;
  /** @hidden */ fill(this: Copy, item: Item, start?: number, end?: number): this;
  /** @hidden */ pop(this: Copy): Item | undefined;
  /** @hidden */ push(this: Copy, ...items: Item[]): number;
  /** @hidden */ reverse(this: Copy): Item[];
  /** @hidden */ shift(this: Copy): Item | undefined;
  /** @hidden */ sort(this: Copy, compare?: (a: Item, b: Item) => number): this;
  /** @hidden */ splice(this: Copy, start: number, count?: number, ...items: Item[]): Item[];
  /** @hidden */ unshift(this: Copy, ...items: Item[]): number;
}

/** A state or a view as it really is: read-only all the way down. Whatever takes a `T` takes it too. */
export type Frozen<T> = T extends (infer Item)[]
  ? FrozenList<Frozen<Item>>
  : T extends object
    ? { readonly [Key in keyof T]: Frozen<T[Key]> }
    : T;
