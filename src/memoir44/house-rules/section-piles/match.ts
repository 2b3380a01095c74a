/**
 * Gives each item a slot of its own that it fits, and returns the item in each slot; `null` if that
 * cannot be done. `pick` chooses among the free slots' indices. An item that finds none moves others aside.
 */
export function match<Item, Slot>(
  items: readonly Item[],
  slots: readonly Slot[],
  fits: (item: Item, slot: Slot) => boolean,
  pick: (free: number[]) => number,
): (Item | undefined)[] | null {
  const taken = slots.map((): Item | undefined => undefined);

  function place(item: Item, tried: number[]): boolean {
    const free: number[] = [];
    for (let i = 0; i < slots.length; i++) if (!taken[i] && fits(item, slots[i]!)) free.push(i);
    const index =
      free.length > 0
        ? pick(free)
        : slots.findIndex((slot, i) => fits(item, slot) && vacate(i, tried));
    if (index !== -1) taken[index] = item;
    return index !== -1;
  }

  function vacate(index: number, tried: number[]): boolean {
    if (tried.includes(index)) return false;
    tried.push(index);
    return place(taken[index]!, tried);
  }

  return items.every((item) => place(item, [])) ? taken : null;
}
