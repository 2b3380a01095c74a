import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { HexfrontError } from '../../src/core/errors.js';
import { readJson } from '../../src/core/json.js';

const fault = (code: string, words: string, place?: string) =>
  expect.objectContaining({ code, message: expect.stringContaining(words), place });

describe('encodings', () => {
  const text = '{\r\n"name": "Sainte-Mère “œuvre” €"\r\n}';
  const utf16 = (source: string) => Buffer.from(source, 'utf16le');

  test.each<[string, string | Uint8Array | ArrayBuffer]>([
    ['text', text],
    ['text with a mark', `\uFEFF${text}`],
    ['UTF-8', Buffer.from(text)],
    ['UTF-8 with a mark', Buffer.from(`\uFEFF${text}`)],
    ['UTF-16 LE', utf16(text)],
    ['UTF-16 LE with a mark', utf16(`\uFEFF${text}`)],
    ['UTF-16 BE', utf16(text).swap16()],
    ['UTF-16 BE with a mark', utf16(`\uFEFF${text}`).swap16()],
    ['Windows-1252', Buffer.from('{"name": "Sainte-M\xe8re \x93\x9cuvre\x94 \x80"}', 'latin1')],
    ['an ArrayBuffer', new TextEncoder().encode(text).buffer],
    ['part of a buffer', Buffer.from(`xx${text}xx`).subarray(2, -2)],
  ])('%s', (_, input) => {
    expect(readJson(input)).toEqual({ name: 'Sainte-Mère “œuvre” €' });
  });
});

describe('errors', () => {
  test.each([
    ['', 'empty', 'line 1, column 1'],
    [' \n', 'empty', 'line 1, column 1'],
    ['{"a": [1,', 'cut short', 'line 1, column 10'],
    ['{"a": "b', 'cut short', 'line 1, column 9'],
    ['[tru', 'cut short', 'line 1, column 5'],
    ['{\r\n  "a": 1,\r\n}', 'expected a key', 'line 3, column 1'],
    ['[1\n 2]', 'expected "," or "]"', 'line 2, column 2'],
    ['["a\nb"]', 'the end of the line', 'line 1, column 4'],
    ['["\\q"]', 'an escape', 'line 1, column 4'],
    ['{} x', 'the end of the file', 'line 1, column 4'],
    ['\x1b[2J', 'U+001B', 'line 1, column 1'],
  ])('%j: %s', (text, words, place) => {
    expect(() => readJson(text)).toThrow(fault('invalid-json', words, place));
  });

  test('64 levels are read, and 65 are not', () => {
    const nested = (depth: number) => '['.repeat(depth) + ']'.repeat(depth);
    expect(readJson(nested(64))).toBeInstanceOf(Array);
    expect(readJson(`"${nested(100)}"`)).toBe(nested(100));
    for (const depth of [65, 1_000_000]) {
      expect(() => readJson(nested(depth))).toThrow(fault('too-deep', '64', 'line 1, column 65'));
    }
  });

  test('5 MB are read, and a byte more is not', () => {
    const limit = 5 * 1024 * 1024;
    expect(readJson(`"${'a'.repeat(limit - 2)}"`)).toHaveLength(limit - 2);
    for (const input of [
      ' '.repeat(limit + 1),
      new Uint8Array(limit + 1),
      `"${'é'.repeat(limit / 2)}"`,
    ]) {
      expect(() => readJson(input)).toThrow(fault('too-large', '5 MB'));
    }
  });

  test.each([undefined, null, 3, {}])('%j is not a file', (input) => {
    expect(() => readJson(input as string)).toThrow(fault('invalid-argument', 'text or bytes'));
  });
});

test('__proto__ is only data', () => {
  const value = readJson('{"__proto__": {"a": 1}}') as object;
  expect(Object.keys(value)).toEqual(['__proto__']);
  expect('a' in value).toBe(false);
});

test('it accepts exactly what JSON.parse does', () => {
  const insert = fc.constantFrom('', ...'{}[]",:\\-+.0e1u \n');
  fc.assert(
    fc.property(fc.json({ maxDepth: 4 }), fc.nat(), fc.nat(2), insert, (json, n, cut, extra) => {
      const at = n % json.length;
      const text = json.slice(0, at) + extra + json.slice(at + cut);
      let value: unknown;
      try {
        value = JSON.parse(text);
      } catch {
        expect(() => readJson(text)).toThrow(HexfrontError);
        return;
      }
      expect(readJson(text)).toEqual(value);
    }),
    { numRuns: 2000 },
  );
});
