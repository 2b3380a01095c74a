import { HexfrontError } from './errors.js';
import { quote } from './suggest.js';

const DEEPEST_NESTING = 64;

const SPACE = /[ \t\n\r]*/y;
const DIGITS = /\d+/y;
// eslint-disable-next-line no-control-regex -- JSON forbids exactly these in text
const PLAIN_TEXT = /[^"\\\x00-\x1f]*/y;
const HEX_DIGIT = /[\da-f]/iy;
const SHORT_ESCAPE = /["\\/bfnrt]/y;
const EXPONENT = /e[+-]?/iy;
const LITERALS = ['true', 'false', 'null'];

/** Gives the places of offsets that never go back, so that the text is read only once. */
export function placeFinder(text: string): (offset: number) => { line: number; column: number } {
  let [line, lineStart, i] = [1, 0, 0];
  return (offset) => {
    for (; i < offset; i++) {
      if (text[i] !== '\n' && (text[i] !== '\r' || text[i + 1] === '\n')) continue;
      line++;
      lineStart = i + 1;
    }
    return { line, column: offset - lineStart + 1 };
  };
}

function placeOf(text: string, offset: number): string {
  const { line, column } = placeFinder(text)(offset);
  return `line ${line}, column ${column}`;
}

const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const OPEN_LIST = 0x5b;
const CLOSE_LIST = 0x5d;
const OPEN_OBJECT = 0x7b;
const CLOSE_OBJECT = 0x7d;

/** Whether a text, if it is JSON at all, is of a safe depth. It is far quicker than the full check. */
export function isShallow(text: string): boolean {
  let depth = 0;
  let inString = false;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code === QUOTE) inString = !inString;
    else if (inString) i += code === BACKSLASH ? 1 : 0;
    else if (code === CLOSE_LIST || code === CLOSE_OBJECT) depth--;
    else if ((code === OPEN_LIST || code === OPEN_OBJECT) && ++depth > DEEPEST_NESTING)
      return false;
  }
  return true;
}

/** Is told where a key stands, with its quotation marks. */
type KeyWatcher = (start: number, end: number) => void;

/** Is called as each object begins, for the watcher of that object's keys. */
export type ObjectWatcher = () => KeyWatcher;

/**
 * Throws unless the text is JSON of a safe depth. `JSON.parse` cannot serve: it has no limit, and
 * each engine words its errors differently, some without the place.
 */
export function checkJsonSyntax(text: string, watchObject?: ObjectWatcher): void {
  let at = 0;

  function fail(expected: string): never {
    const found = text.codePointAt(at);
    const cause =
      found === undefined
        ? `The file is cut short: expected ${expected}`
        : `Not valid JSON: expected ${expected}, but found ${nameCharacter(found)}`;
    throw new HexfrontError('invalid-json', cause, placeOf(text, at));
  }

  function skip(pattern: RegExp): boolean {
    pattern.lastIndex = at;
    if (!pattern.test(text)) return false;
    at = pattern.lastIndex;
    return true;
  }

  function take(character: string): boolean {
    if (text[at] !== character) return false;
    at++;
    return true;
  }

  function restOfString(): void {
    for (skip(PLAIN_TEXT); !take('"'); skip(PLAIN_TEXT)) {
      if (!take('\\')) fail('a closing quotation mark');
      if (take('u')) {
        for (let i = 0; i < 4; i++) if (!skip(HEX_DIGIT)) fail('four hexadecimal digits');
      } else if (!skip(SHORT_ESCAPE)) fail('an escape such as \\n or \\\\');
    }
  }

  function number(): void {
    const expected = take('-') ? 'a digit' : 'a value';
    if (!take('0') && !skip(DIGITS)) fail(expected);
    if (take('.') && !skip(DIGITS)) fail('a digit');
    if (skip(EXPONENT) && !skip(DIGITS)) fail('a digit');
  }

  function key(watchKey?: KeyWatcher): void {
    skip(SPACE);
    const start = at;
    if (!take('"')) fail('a key in double quotation marks');
    restOfString();
    watchKey?.(start, at);
    skip(SPACE);
    if (!take(':')) fail('":"');
  }

  function container(close: '}' | ']', depth: number): void {
    if (depth > DEEPEST_NESTING) {
      const cause = `The file is nested more than ${DEEPEST_NESTING} levels deep`;
      throw new HexfrontError('too-deep', cause, placeOf(text, at));
    }
    at++;
    skip(SPACE);
    if (take(close)) return;
    const watchKey = close === '}' ? watchObject?.() : undefined;
    do {
      if (close === '}') key(watchKey);
      value(depth);
    } while (take(','));
    if (!take(close)) fail(`"," or "${close}"`);
  }

  function value(depth: number): void {
    skip(SPACE);
    const first = text[at];
    if (first === '{' || first === '[') container(first === '{' ? '}' : ']', depth + 1);
    else if (take('"')) restOfString();
    else {
      const literal = LITERALS.find((word) => word[0] === first);
      if (literal === undefined) number();
      else for (const letter of literal) if (!take(letter)) fail(literal);
    }
    skip(SPACE);
  }

  skip(SPACE);
  if (at === text.length) {
    throw new HexfrontError('invalid-json', 'The file is empty', placeOf(text, 0));
  }
  value(0);
  if (at < text.length) fail('the end of the file');
}

function nameCharacter(code: number): string {
  const character = String.fromCodePoint(code);
  if (character === '\n' || character === '\r') return 'the end of the line';
  if (character === '"') return 'a quotation mark';
  if (!/[\p{C}\p{Z}]/u.test(character)) return quote(character);
  return `the character U+${code.toString(16).toUpperCase().padStart(4, '0')}`;
}
