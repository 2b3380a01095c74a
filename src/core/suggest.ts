/** Longer than any id; it keeps the comparison quick for any input. */
const LONGEST_COMPARED = 64;

function editDistance(a: string, b: string): number {
  let above = Array.from({ length: b.length + 1 }, (_, i) => i);
  for (let i = 0; i < a.length; i++) {
    const row = [i + 1];
    for (let j = 0; j < b.length; j++) {
      row.push(Math.min(row[j]! + 1, above[j + 1]! + 1, above[j]! + (a[i] === b[j] ? 0 : 1)));
    }
    above = row;
  }
  return above[b.length]!;
}

/** The known word that a mistyped one most likely meant. */
export function nearest(word: string, known: readonly string[]): string | undefined {
  const typed = word.slice(0, LONGEST_COMPARED).toLowerCase();
  // A word that is only cut short is nearer than its missing letters suggest.
  const gap = (other: string): number =>
    editDistance(typed, other) / (typed.length > 2 && other.includes(typed) ? other.length : 1);
  return known.toSorted((a, b) => gap(a) - gap(b))[0];
}

/** A user's value as it may stand in a message: short, on one line, without control characters. */
export function quote(value: unknown): string {
  if (typeof value === 'object' && value !== null) {
    return Array.isArray(value) ? 'a list' : 'an object';
  }
  if (typeof value !== 'string') return typeof value === 'function' ? 'a function' : String(value);
  const shown = value.length > LONGEST_COMPARED ? `${value.slice(0, LONGEST_COMPARED)}…` : value;
  return `"${shown.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, '\uFFFD')}"`;
}
