/** Windows-1252 from 0x80 to 0x9F. Node 20's `TextDecoder` wrongly reads these as Latin-1. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ';

/** Few enough to pass as the arguments of one call. */
const CHUNK = 8192;

function makeText(length: number, codeAt: (index: number) => number): string {
  let text = '';
  for (let start = 0; start < length; start += CHUNK) {
    const codes: number[] = [];
    for (let i = start; i < length && i < start + CHUNK; i++) codes.push(codeAt(i));
    text += String.fromCharCode(...codes);
  }
  return text;
}

/** `high` is the offset of each pair's high byte. A last odd byte is left out. */
const decodeUtf16 = (bytes: Uint8Array, high: 0 | 1): string =>
  makeText(bytes.length >> 1, (i) => (bytes[2 * i + high]! << 8) | bytes[2 * i + 1 - high]!);

const decodeWindows1252 = (bytes: Uint8Array): string =>
  makeText(bytes.length, (i) => {
    const byte = bytes[i]!;
    return byte >= 0x80 && byte < 0xa0 ? WINDOWS_1252.charCodeAt(byte - 0x80) : byte;
  });

export const withoutByteOrderMark = (text: string): string => text.replace(/^\uFEFF+/, '');

/** The text of a JSON file, however it was saved. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second, third] = bytes;
  // JSON begins with an ASCII character, so a zero byte beside it shows UTF-16 without a mark.
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) {
    return withoutByteOrderMark(decodeUtf16(bytes, 1));
  }
  if ((first === 0xfe && second === 0xff) || (first === 0 && bytes.length > 1)) {
    return withoutByteOrderMark(decodeUtf16(bytes, 0));
  }
  const body = first === 0xef && second === 0xbb && third === 0xbf ? bytes.subarray(3) : bytes;
  try {
    return withoutByteOrderMark(new TextDecoder('utf-8', { fatal: true }).decode(body));
  } catch {
    return decodeWindows1252(body);
  }
}
