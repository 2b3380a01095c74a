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
