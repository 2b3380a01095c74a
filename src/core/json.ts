import { decodeText, utf8Length, withoutByteOrderMark } from './decode.js';
import { HexfrontError } from './errors.js';
import { checkJsonSyntax, isShallow, type ObjectWatcher } from './json-syntax.js';
import { quote } from './suggest.js';

/** The contents of a file, as text or as bytes. */
export type FileContents = string | Uint8Array | ArrayBuffer;

export const LARGEST_FILE = 5 * 1024 * 1024;

/** It avoids `instanceof`, which fails for bytes from another frame or sandbox. */
export const isFileContents = (value: unknown): value is FileContents =>
  typeof value === 'string' ||
  ArrayBuffer.isView(value) ||
  Object.prototype.toString.call(value) === '[object ArrayBuffer]';

function checkSize(bytes: number): void {
  if (bytes > LARGEST_FILE) throw new HexfrontError('too-large', 'The file is larger than 5 MB');
}

export function textOf(input: FileContents): string {
  if (!isFileContents(input)) {
    const cause = `Expected the text or bytes of a file, but found ${quote(input)}`;
    throw new HexfrontError('invalid-argument', cause);
  }
  if (typeof input === 'string') {
    checkSize(input.length);
    // A character takes up to three bytes, so only long text needs measuring.
    if (3 * input.length > LARGEST_FILE) checkSize(utf8Length(input));
    return withoutByteOrderMark(input);
  }
  checkSize(input.byteLength);
  // A buffer that was handed to another thread is empty, and allows no view.
  if (input.byteLength === 0) return '';
  return decodeText(
    ArrayBuffer.isView(input)
      ? new Uint8Array(input.buffer, input.byteOffset, input.byteLength)
      : new Uint8Array(input),
  );
}

export function parseJson(text: string, watchObject?: ObjectWatcher): unknown {
  if (!watchObject && isShallow(text)) {
    try {
      return JSON.parse(text);
    } catch {
      // The slow check below finds the fault, and its place.
    }
  }
  checkJsonSyntax(text, watchObject);
  return JSON.parse(text);
}

/**
 * Reads JSON from text, or from bytes in UTF-8, UTF-16 or Windows-1252.
 *
 * @throws `HexfrontError`: `too-large`, `too-deep`, `invalid-json` or `invalid-argument`.
 */
export const readJson = (input: FileContents): unknown => parseJson(textOf(input));
