import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { memoir44 } from '../../src/index.js';
import { regenerate } from './generated.js';

const root = new URL('../../', import.meta.url);
const pages = [
  'README.md',
  ...readdirSync(new URL('docs', root))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const textOf = (page) => readFileSync(new URL(page, root), 'utf8');

// `npx vitest run pages -u` rewrites them.
test.each(pages.filter((page) => /<!-- (table|example) /.test(textOf(page))))(
  '%s is in step with its data and examples',
  async (page) => {
    await expect(await regenerate(page)).toMatchFileSnapshot(`../../${page}`);
  },
);

test.each(pages)('the links of %s lead somewhere', (page) => {
  const links = [...textOf(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, path]) => path);
  expect(links.filter((path) => !existsSync(new URL(path, new URL(page, root))))).toEqual([]);
});

test('the manual has a section for every house rule', () => {
  const headings = textOf('docs/house-rules.md').match(/^## \d+ `.*`$/gm);
  expect(headings).toEqual(memoir44.houseRules.map(({ number, id }) => `## ${number} \`${id}\``));
});
