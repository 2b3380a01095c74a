/** Longer than any id; it keeps the comparison quick for any input. */
const LONGEST_COMPARED = 64;

/** The edits that turn one word into another. Two neighbours that change places cost `swapCost`. */
function editDistance(a: string, b: string, swapCost = 2): number {
  const rows = [Array.from({ length: b.length + 1 }, (_, i) => i)];
  for (let i = 0; i < a.length; i++) {
    const [above, row] = [rows[i]!, [i + 1]];
    for (let j = 0; j < b.length; j++) {
      const isSwap = i > 0 && j > 0 && a[i] === b[j - 1] && a[i - 1] === b[j];
      const swap = isSwap ? rows[i - 1]![j - 1]! + swapCost : Infinity;
      row.push(Math.min(row[j]! + 1, above[j + 1]! + 1, above[j]! + (a[i] === b[j] ? 0 : 1), swap));
    }
    rows.push(row);
  }
  return rows[a.length]![b.length]!;
}

const isPartOf = (typed: string, other: string): boolean =>
  typed.length > 2 && other.includes(typed);

/** A word that is only cut short is nearer than its missing letters suggest. */
const gap = (typed: string, other: string, swapCost?: number): number =>
  editDistance(typed, other, swapCost) / (isPartOf(typed, other) ? other.length : 1);

/** The known word that is least unlike this one, however far. For a message, use `suggestion`. */
export function nearest(word: string, known: readonly string[]): string | undefined {
  const typed = word.slice(0, LONGEST_COMPARED).toLowerCase();
  return known.toSorted((a, b) => gap(typed, a) - gap(typed, b))[0];
}

function isNear(typed: string, other: string): boolean {
  const [shorter, longer] = [
    Math.min(typed.length, other.length),
    Math.max(typed.length, other.length),
  ];
  const edits = editDistance(typed, other, 1);
  // As "brkthru" is of "breakthrough".
  const isShortForm =
    edits === longer - shorter && edits < shorter && shorter > 2 && typed[0] === other[0];
  return 3 * edits <= longer || isShortForm || isPartOf(typed, other);
}

/** Neither letter case nor the dashes before an option tell words apart. */
const plain = (word: string): string =>
  word.slice(0, LONGEST_COMPARED).trim().toLowerCase().replace(/^-+/, '');

/** The known word that a mistyped one most likely meant, if any is near. */
export function suggestion(word: string, known: readonly string[]): string | undefined {
  const typed = plain(word);
  return known
    .filter((other) => isNear(typed, plain(other)))
    .sort((a, b) => gap(typed, plain(a), 1) - gap(typed, plain(b), 1))[0];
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
