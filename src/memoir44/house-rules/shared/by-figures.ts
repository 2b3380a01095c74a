/** Dice by distance, for each number of figures from 1 up. */
export type DiceByFigures = Readonly<Record<string, readonly number[]>>;

/** The same, with a row for just these numbers of figures. */
export type DiceFor<Figures extends number> = Readonly<Record<Figures, readonly number[]>>;

/** The row for so many figures. A unit with more than the table lists uses its fullest row. */
export function rowFor(table: DiceByFigures, figures: number): readonly number[] {
  let listed = figures;
  while (listed > 1 && !table[listed]) listed--;
  return table[listed]!;
}

/** A unit's own dice, none of them above the row's. Its range stays the same. */
export function cappedBy(own: readonly number[], row: readonly number[]): readonly number[] {
  let ownFits = true;
  let rowFits = own.length === row.length;
  for (let i = 0; i < own.length && i < row.length; i++) {
    if (own[i]! > row[i]!) ownFits = false;
    else if (own[i]! < row[i]!) rowFits = false;
  }
  if (ownFits) return own;
  return rowFits ? row : own.map((dice, index) => Math.min(dice, row[index] ?? dice));
}
