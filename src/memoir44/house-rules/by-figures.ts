/** Dice by distance, for each number of figures from 1 up. */
export type DiceByFigures = Readonly<Record<string, readonly number[]>>;

/** The row for so many figures. A unit with more than the table lists uses its fullest row. */
export function rowFor(table: DiceByFigures, figures: number): readonly number[] {
  let listed = figures;
  while (listed > 1 && !table[listed]) listed--;
  return table[listed]!;
}
