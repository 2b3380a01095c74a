import { isBranch } from './commit.js';

/** How one format lays out its files. */
export interface JsonLayout {
  /** Whether an object or a list stays on the `line` that it would take. `inList`: it is an item of a list. */
  readonly staysOnLine: (line: string, inList: boolean) => boolean;
  /** Whether to escape the characters that JSON allows, but an editor or a terminal would hide. */
  readonly escapesInvisible: boolean;
}

const escapeInvisible = (json: string): string =>
  json.replace(/[\p{Cf}\p{Zl}\p{Zp}]/gu, (character) =>
    character.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`),
  );

const entriesOf = (value: object): [label: string, item: unknown][] =>
  Array.isArray(value)
    ? value.map((item) => ['', item])
    : Object.entries(value).map(([key, item]) => [`${JSON.stringify(key)}: `, item]);

function makeLine(value: unknown): string {
  if (!isBranch(value)) return JSON.stringify(value);
  const items = entriesOf(value).map(([label, item]) => label + makeLine(item));
  if (Array.isArray(value)) return `[${items.join(', ')}]`;
  return items.length === 0 ? '{}' : `{ ${items.join(', ')} }`;
}

/** The text of a JSON file for people to edit. */
export function printJson(root: unknown, { staysOnLine, escapesInvisible }: JsonLayout): string {
  function makeBlock(value: unknown, indent: string, label: string, inList: boolean): string {
    const line = indent + label + makeLine(value);
    const entries = isBranch(value) ? entriesOf(value) : [];
    if (entries.length === 0 || staysOnLine(line, inList)) return line;
    const isList = Array.isArray(value);
    const lines = entries.map(([key, item]) => makeBlock(item, `${indent}  `, key, isList));
    const [open, close] = isList ? '[]' : '{}';
    return `${indent}${label}${open}\n${lines.join(',\n')}\n${indent}${close}`;
  }
  const text = `${makeBlock(root, '', '', false)}\n`;
  return escapesInvisible ? escapeInvisible(text) : text;
}
