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
