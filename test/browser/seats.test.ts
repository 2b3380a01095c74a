import { expect, test } from 'vitest';
import { createRecorder, createRng, loadRecord, memoir44, verifyRecord } from '../../src/index.js';
import { drop, NEVER, savedFile, usePlayground } from './playground.js';

const open = usePlayground();

const recorder = createRecorder(memoir44, memoir44.scenarios[0], {}, createRng(1));
const first = memoir44.toAct(recorder.state);
const second = memoir44.sides.find((side) => side !== first);

async function saveWhileTheBotThinks() {
  const page = await open(1, NEVER);
  await page.selectOption(`[name=${first}]`, 'random');
  await page.selectOption(`[name=${second}]`, 'person');
  await page.click('#start');
  expect(await page.innerText('#prompt')).toContain('thinking');
  return { page, hand: await page.innerText('#cards'), ...(await savedFile(page)) };
}

async function expectSameSeats(page, hand) {
  const resume = page.getByRole('button', { name: 'Resume' });
  await resume.waitFor();
  expect(await page.inputValue(`[name=${first}]`)).toBe('random');
  expect(await page.inputValue(`[name=${second}]`)).toBe('person');
  expect(await page.locator('#warnings li').count()).toBe(0);
  await resume.click();
  expect(await page.innerText('#prompt')).toContain('thinking');
  expect(await page.innerText('#cards')).toBe(hand);
}

test('a saved game keeps its seats in another browser, and the library reads it', async () => {
  const { hand, name, text } = await saveWhileTheBotThinks();
  expect(verifyRecord(memoir44, loadRecord(memoir44, text))).toBeNull();
  const other = await open(1, NEVER);
  await drop(other, name, text);
  await expectSameSeats(other, hand);
});

test('a renamed file keeps its seats after a reload', async () => {
  const { page, hand, text } = await saveWhileTheBotThinks();
  // Otherwise the page would offer the tab's own copy of the game.
  await page.addInitScript(() => sessionStorage.clear());
  await page.reload();
  await drop(page, 'renamed.json', text);
  await expectSameSeats(page, hand);
});

test('a renamed file in another browser shows nothing until its seats are chosen', async () => {
  const { hand, text } = await saveWhileTheBotThinks();
  const other = await open(1, NEVER);
  await drop(other, 'renamed.json', text);
  await expect.poll(() => other.innerText('#warnings')).toContain('Choose the seats');
  await other.click('#start');
  await other.selectOption(`[name=${second}]`, 'person');
  await other.click('#start');
  expect(await other.locator('#board svg, #cards *, #log li').count()).toBe(0);

  await other.selectOption(`[name=${first}]`, 'random');
  await other.click('#start');
  expect(await other.innerText('#cards')).toBe(hand);
});
