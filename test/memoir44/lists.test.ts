import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { lists } from '../../build/lists.js';

test.each(lists())('$file is up to date: run `npm run lists`', ({ file, text }) => {
  expect(readFileSync(new URL(`../../${file}`, import.meta.url), 'utf8')).toBe(text);
});
