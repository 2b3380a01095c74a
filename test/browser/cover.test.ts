import { expect, test } from 'vitest';
import { clickUntil, drop, savedGame, usePlayground } from './playground.js';

const open = usePlayground();

const SECRETS = `#board svg, #status p, #log li, #choices button, #every-action button, #dice *,
  #cards *, #tooltip *, #standing *, #decision *, #report *, #goals section, #legend li`;

async function expectCovered(page) {
  expect(await page.isVisible('#curtain')).toBe(true);
  expect(await page.locator(SECRETS).count()).toBe(0);
  expect(await page.isDisabled('#undo')).toBe(true);
  expect(await page.isDisabled('#redo')).toBe(true);
}

async function startForTwo(title) {
  const page = await open();
  const names = await page.locator('#scenario option').allTextContents();
  await page.selectOption('#scenario', { index: names.findIndex((one) => one.includes(title)) });
  await page.locator('#seats select').last().selectOption('person');
  await page.click('#start');
  return page;
}

test.each(['Memoir', 'Fulda'])('%s for two starts covered, and a cover stays', async (title) => {
  const page = await startForTwo(title);
  await expectCovered(page);
  await page.click('#curtain button');
  expect(await page.isVisible('#board svg')).toBe(true);

  for (const id of ['goals', 'legend']) await page.click(`#${id} summary`);
  await clickUntil(page, '#curtain');
  await expectCovered(page);
  await page.check('#names');
  await expectCovered(page);
  await page.selectOption('#language', 'fr');
  await expectCovered(page);

  const side = await page.innerText('#curtain button');
  await page.click('#curtain button');
  expect(await page.innerText('#prompt')).toContain(`${side} · `);
});

test('a game for two resumes covered', async () => {
  const page = await startForTwo('Memoir');
  await clickUntil(page, '[data-highlight=move]');
  await drop(page, 'game.json', await savedGame(page));
  await page.getByRole('button', { name: 'Resume' }).click();
  await expectCovered(page);
});
