import { HexfrontError } from './errors.js';
import { parseJson, textOf, type FileContents } from './json.js';
import { placeFinder } from './json-syntax.js';
import { quote } from './suggest.js';

interface DuplicateKey {
  readonly code: 'duplicate-key';
  readonly message: string;
}

export interface EditedJson {
  readonly value: unknown;
  readonly warnings: readonly DuplicateKey[];
}

/**
 * `readJson` for a file that people edit. JSON keeps only the last value of a key that an object
 * has twice, so each value that is lost gives a warning.
 */
export function readEditedJson(input: FileContents): EditedJson {
  const text = textOf(input);
  const placeAt = placeFinder(text);
  const warnings: DuplicateKey[] = [];
  const value = parseJson(text, () => {
    const lines = new Map<string, number>();
    return (start, end) => {
      // Parsed, since escapes can spell one key in two ways.
      const key = JSON.parse(text.slice(start, end)) as string;
      const { line, column } = placeAt(start);
      const earlier = lines.get(key);
      lines.set(key, line);
      if (earlier === undefined) return;
      warnings.push({
        code: 'duplicate-key',
        message: `The key ${quote(key)} is written again at line ${line}, column ${column}, so its earlier value, at line ${earlier}, is ignored`,
      });
    };
  });
  return { value, warnings };
}

/** Reads what a file holds. If it is invalid, a key written twice may be why, so the error names one. */
export function mentioningDuplicates<T>({ warnings }: EditedJson, read: () => T): T {
  try {
    return read();
  } catch (error) {
    const [first, ...others] = warnings;
    if (!first || !(error instanceof HexfrontError)) throw error;
    const more = others.length > 0 ? `. Other keys written again: ${others.length}` : '';
    const message = `${error.message}${error.message.endsWith('?') ? '' : '.'} ${first.message}${more}`;
    // The message has the place already.
    throw Object.assign(new HexfrontError(error.code, message), { place: error.place });
  }
}
