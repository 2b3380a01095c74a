/** Text on one line, with a visible mark for each character that a terminal would obey. */
export const printable = (text: string): string =>
  text.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, '\uFFFD');

export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** A kebab-case id as words. */
export const inWords = (id: string): string => id.replaceAll('-', ' ');

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count} ${count === 1 ? one : many}`;

/** Joins items into lines no longer than `width`, breaking only between items. */
export function wrap(items: readonly string[], gap: string, width: number): string[] {
  const lines: string[] = [];
  for (const item of items) {
    const last = lines.at(-1);
    if (last === undefined || last.length + gap.length + item.length > width) lines.push(item);
    else lines[lines.length - 1] = last + gap + item;
  }
  return lines;
}

/** Each different item once, after its count. */
export function tally(items: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].map(([item, count]) => `${count} ${item}`);
}

const ENTRY_WIDTH = 76;

/** A heading and its items, wrapped. Without items there is nothing. */
export const entry = (heading: string, items: readonly string[]): string[] =>
  items.length === 0
    ? []
    : wrap(`${heading}: ${items.join(', ')}`.split(' '), ' ', ENTRY_WIDTH).map((line, i) =>
        i === 0 ? line : `  ${line}`,
      );
