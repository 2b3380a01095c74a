import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { blocksOf } from '../docs/pages.js';
import { clickOn, useChromium } from './chromium.js';

const newPage = useChromium();

test("the guide's page plays a turn by clicks, and the bot answers", async () => {
  const [html] = blocksOf('docs/building-a-ui.md', 'html');
  const bundle = await build({
    entryPoints: ['docs/examples/page.ts'],
    bundle: true,
    format: 'esm',
    write: false,
  });
  const page = await newPage();
  await page.route('**/*', (route) =>
    route.request().url().endsWith('page.js')
      ? route.fulfill({ contentType: 'text/javascript', body: bundle.outputFiles[0].text })
      : route.fulfill({ contentType: 'text/html', body: html }),
  );
  // The sample takes its seeds from here.
  await page.addInitScript(() => (Math.random = () => 0.5));
  await page.goto('http://127.0.0.1/');

  const log = page.locator('#log');
  const [marks, buttons] = [page.locator('[data-highlight]'), page.locator('#buttons button')];
  const hasAll = (text) => [/Allied .* moves/, /Axis plays/].every((line) => line.test(text));
  for (let click = 0; click < 400 && !hasAll(await log.textContent()); click++) {
    if ((await marks.count()) > 0) await clickOn(marks);
    else if ((await buttons.count()) > 0) await buttons.first().click();
    else await page.waitForTimeout(200);
  }
  expect(await log.textContent()).toSatisfy(hasAll);
});
