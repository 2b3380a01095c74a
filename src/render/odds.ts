/** A chance in whole per cent. Rounding never makes it look impossible or certain. */
function percent(chance: number): string {
  const rounded = Math.round(100 * chance);
  if (rounded === 0) return '<1%';
  return rounded === 100 && chance < 1 - 1e-9 ? '>99%' : `${rounded}%`;
}

/** The chance of each number of losses that can happen. `odds[n]` is that of losing `n`. */
export const lossesText = (odds: readonly number[]): string =>
  odds.flatMap((chance, lost) => (chance > 0 ? `${lost}: ${percent(chance)}` : [])).join(', ');
