import { textDecode } from '@borewit/text-codec';

export const withoutByteOrderMark = (text: string): string => text.replace(/^\uFEFF+/, '');

/** The bytes that a text takes in UTF-8. */
export function utf8Length(text: string): number {
  let length = 0;
  for (let i = 0; i < text.length; i++) {
    const code = text.codePointAt(i)!;
    length += code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
    if (code >= 0x10000) i++;
  }
  return length;
}

/** The library reads only little-endian pairs. A last odd byte, such as an added newline, is left out. */
function decodeUtf16(bytes: Uint8Array, isBigEndian: boolean): string {
  const pairs = bytes.subarray(0, bytes.length & ~1);
  return textDecode(isBigEndian ? pairs.map((_, i) => pairs[i ^ 1]!) : pairs, 'utf-16le');
}

/** UTF-8 if the bytes are valid as that, and else Windows-1252. */
function decodeBytewise(bytes: Uint8Array): string {
  const utf8 = textDecode(bytes, 'utf-8');
  if (!utf8.includes('\uFFFD')) return utf8;
  // U+FFFD marks a bad byte, unless the file itself holds it: Windows-1252 shows that as "ï¿½".
  const windows = textDecode(bytes, 'windows-1252');
  return utf8.split('\uFFFD').length === windows.split('ï¿½').length ? utf8 : windows;
}

/** The text of a JSON file, however it was saved. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second, third] = bytes;
  // JSON begins with an ASCII character, so a zero byte beside it shows UTF-16 without a mark.
  const isLittleEndian = (first === 0xff && second === 0xfe) || (first !== 0 && second === 0);
  const isBigEndian = (first === 0xfe && second === 0xff) || (first === 0 && bytes.length > 1);
  if (isLittleEndian || isBigEndian) return withoutByteOrderMark(decodeUtf16(bytes, isBigEndian));
  const hasMark = first === 0xef && second === 0xbb && third === 0xbf;
  return withoutByteOrderMark(decodeBytewise(bytes.subarray(hasMark ? 3 : 0)));
}
