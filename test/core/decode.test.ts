import { createRequire } from 'node:module';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';

const LIBRARY = createRequire(import.meta.url).resolve('@borewit/text-codec');
const NAME = 'Mère “œuvre” €';
const utf16 = (text: string) => Buffer.from(text, 'utf16le');
const raw = (text: string) => Buffer.from(text, 'latin1');

describe.each(['with', 'without'])('%s TextDecoder and TextEncoder', (kind) => {
  let readJson;
  beforeEach(async () => {
    // The library remembers what it found, so it too is loaded afresh.
    vi.resetModules();
    vi.doMock('@borewit/text-codec', () => import(`${LIBRARY}?${kind}`));
    ({ readJson } = await import('../../src/core/json.js'));
    if (kind === 'with') return;
    for (const name of ['TextDecoder', 'TextEncoder']) vi.stubGlobal(name, undefined);
  });
  afterEach(() => vi.unstubAllGlobals());

  test.each([
    ['UTF-8', Buffer.from(`"${NAME}🎲"`), `${NAME}🎲`],
    ['UTF-8 with two marks', Buffer.from(`\uFEFF\uFEFF"${NAME}"`), NAME],
    ['UTF-8 that holds U+FFFD', Buffer.from('"è\uFFFD"'), 'è\uFFFD'],
    ['UTF-16 LE', utf16(`"${NAME}🎲"`), `${NAME}🎲`],
    ['UTF-16 BE', utf16(`\uFEFF"${NAME}🎲"`).swap16(), `${NAME}🎲`],
    ['UTF-16 with a byte added', Buffer.concat([utf16(`"${NAME}"`), raw('\n')]), NAME],
    ['Windows-1252', raw('"M\xe8re \x93\x9cuvre\x94 \x80"'), NAME],
    ['Windows-1252 after a UTF-8 mark', raw('\xef\xbb\xbf"M\xe8re"'), 'Mère'],
  ])('%s', (_, bytes, text) => {
    const before = Buffer.from(bytes);
    expect(readJson(bytes)).toBe(text);
    expect(bytes).toEqual(before);
  });

  test('long text is measured in bytes', () => {
    expect(readJson(`"${'a'.repeat(2_000_000)}"`)).toHaveLength(2_000_000);
    expect(() => readJson(`"${'€'.repeat(2_000_000)}"`)).toThrow('5 MB');
  });
});
