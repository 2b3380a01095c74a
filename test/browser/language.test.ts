import { expect, test } from 'vitest';
import { usePlayground } from './playground.js';

const open = usePlayground();

test('the language is remembered', async () => {
  const page = await open();
  await page.selectOption('#language', 'fr');
  await page.goto(page.url());
  expect(await page.getAttribute('html', 'lang')).toBe('fr');
  expect(await page.innerText('#undo')).toBe('Annuler');
});

test('the page works in a browser that refuses storage', async () => {
  const page = await open();
  await page.addInitScript(() =>
    Object.defineProperty(globalThis, 'localStorage', {
      get() {
        throw new Error('Storage is off');
      },
    }),
  );
  await page.reload();
  await page.selectOption('#language', 'fr');
  expect(await page.getAttribute('html', 'lang')).toBe('fr');
  expect(await page.innerText('#problem')).toBe('');
});
