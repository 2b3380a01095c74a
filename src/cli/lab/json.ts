/** Figures are rounded far below their noise, so that every machine writes the same digits. */
export const rounded = (value: number): number =>
  Number.isInteger(value) ? value : Number(value.toFixed(5));

const escaped = (text: string): string =>
  text.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** JSON in pure ASCII: a name keeps every character, and none of them can steer a terminal. */
export const jsonLines = (value: unknown, indent?: number): string[] =>
  JSON.stringify(
    value,
    (_, part: unknown) => (typeof part === 'number' ? rounded(part) : part),
    indent,
  )
    .replace(/[^\n -~]+/g, escaped)
    .split('\n');
