import { expect, test } from 'vitest';
import { clickUntil, marks, savedGame, usePlayground } from './playground.js';

const open = usePlayground();

const actionsOf = async (page) => JSON.parse(await savedGame(page)).actions;

/** For two people, so that no bot adds an action. */
async function start(title) {
  const page = await open();
  const names = await page.locator('#scenario option').allTextContents();
  await page.selectOption('#scenario', { index: names.findIndex((one) => one.includes(title)) });
  await page.locator('#seats select').last().selectOption('person');
  await page.click('#start');
  await page.click('#curtain button');
  return page;
}

/** The second click goes to whichever button comes next, wherever the layout has put it. */
async function expectOneAction(page, button) {
  const before = await actionsOf(page);
  await button.click();
  await page.locator('#choices button').first().hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  expect(await actionsOf(page)).toHaveLength(before.length + 1);
}

test('a double-click on a card plays the card alone, and the next click counts', async () => {
  const page = await start('Memoir');
  await expectOneAction(page, page.locator('#choices button').first());
  await page.locator('#choices button').first().click();
  expect(await actionsOf(page)).toHaveLength(2);
});

test('a double-click on "Make no more moves" ends one phase', async () => {
  const page = await start('Memoir');
  await clickUntil(page, '[data-highlight=move]');
  await expectOneAction(page, page.getByRole('button', { name: 'Make no more moves' }));
});

test('a double-click on "End the activation" ends one activation', async () => {
  const page = await start('Fulda');
  await clickUntil(page, '[data-highlight=move]');
  await expectOneAction(page, page.getByRole('button', { name: 'End the activation' }));
});

test('a double-click on a target still picks it and attacks', async () => {
  const page = await start('Memoir');
  await clickUntil(page, '[data-highlight=target]');
  const before = await actionsOf(page);
  const { x, y, width, height } = await marks(page, 'target').first().boundingBox();
  await page.mouse.dblclick(x + width / 2, y + height / 2);
  expect(await actionsOf(page)).toHaveLength(before.length + 1);
});
