import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { memoir44 } from '../../src/index.js';
import { regenerate } from './generated.js';
import { pages, root, textOf } from './pages.js';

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

test.each(pages)('the links of %s to headings find them', (page) => {
  const anchorsOf = (path) =>
    [...textOf(path).matchAll(/^#+ (.*)$/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const lost = [...textOf(page).matchAll(/\]\(([\w/-]+\.md)?#([^)]+)\)/g)].filter(
    ([, path = '', anchor]) => !anchorsOf(new URL(path, new URL(page, root))).includes(anchor),
  );
  expect(lost.map(([link]) => link)).toEqual([]);
});

test('the README lists every page of the manual', () => {
  expect(pages.slice(1).filter((page) => !textOf('README.md').includes(`](${page})`))).toEqual([]);
});

test('the manual has a section for every house rule', () => {
  const headings = textOf('docs/house-rules.md').match(/^## \d+ `.*`$/gm);
  expect(headings).toEqual(memoir44.houseRules.map(({ number, id }) => `## ${number} \`${id}\``));
});
