import { readFileSync } from 'node:fs';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { clickOn, useChromium } from './chromium.js';

const FOLDER = 'docs/examples/own-drawing';
const newPage = useChromium();

test('a page with its own drawing shows cards, tooltips, goals and paths', async () => {
  const entryPoints = [`${FOLDER}/page.ts`];
  const bundle = await build({ entryPoints, bundle: true, format: 'esm', write: false });
  const page = await newPage();
  await page.route('**/*', (route) =>
    route.request().url().endsWith('page.js')
      ? route.fulfill({ contentType: 'text/javascript', body: bundle.outputFiles[0].text })
      : route.fulfill({ contentType: 'text/html', body: readFileSync(`${FOLDER}/index.html`) }),
  );
  await page.goto('http://127.0.0.1/');

  const textOf = (id) => page.locator(id).textContent();
  const pointAt = (selector) => page.locator(selector).first().dispatchEvent('mouseenter');
  const route = async () => ({
    points: (await page.locator('polyline').getAttribute('points')).split(' ').length,
    isRefused: (await page.locator('polyline.refused').count()) > 0,
  });

  // Under section piles, the opening hand is drawn card by card.
  await page.selectOption('#actions', { index: 1 });
  expect(await page.locator('#hand p').count()).toBe(1);
  expect(await textOf('#goals')).toMatch(/Win with \d medals.*Firepower/s);
  await pointAt('polygon.forest');
  expect(await textOf('#tooltip')).toMatch(/Forest.*must stop.*Blocks line of sight/s);

  await clickOn(page.locator('circle.allies'));
  const hex = Number(await page.locator('.selected').getAttribute('data-at'));
  await pointAt(`polygon[data-at="${hex - 1}"]`);
  expect(await route()).toEqual({ points: 2, isRefused: false });
  await pointAt('circle.axis');
  expect(await route()).toMatchObject({ isRefused: true });
  expect(await textOf('#tooltip')).toMatch(/occupied.*Axis .*figures/s);

  await page.selectOption('#game', 'fulda');
  await page.selectOption('#language', 'fr');
  expect(await textOf('#hand')).toMatch(/Sursaut.*2 activations/s);
  expect(await textOf('#goals')).toMatch(/tour 10.*dépôt/s);
  await pointAt('circle.nato');
  expect(await textOf('#tooltip')).toMatch(/OTAN.*PM/s);

  await clickOn(page.locator('circle.nato'));
  await pointAt('polygon.trees');
  expect(await route()).toMatchObject({ isRefused: true });
}, 30_000);
