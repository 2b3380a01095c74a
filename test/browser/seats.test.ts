import { expect, test } from 'vitest';
import {
  createRecorder,
  createRng,
  loadRecord,
  memoir44,
  saveRecord,
  verifyRecord,
} from '../../src/index.js';
import { drop, savedFile, usePlayground } from './playground.js';

const open = usePlayground();

/** A pace at which the bot thinks for longer than any test lasts. */
const NEVER = 1e9;

const recorder = createRecorder(memoir44, memoir44.scenarios[0], {}, createRng(1));
const first = memoir44.toAct(recorder.state);
const second = memoir44.sides.find((side) => side !== first);

async function saveWhileTheBotThinks() {
  const page = await open(1, NEVER);
  await page.selectOption(`[name=${first}]`, 'random');
  await page.selectOption(`[name=${second}]`, 'person');
  await page.click('#start');
  expect(await page.innerText('#prompt')).toContain('thinking');
  return { page, status: await page.innerText('#status'), ...(await savedFile(page)) };
}

async function expectSameSeats(page, status) {
  const resume = page.getByRole('button', { name: 'Resume' });
  await resume.waitFor();
  expect(await page.inputValue(`[name=${first}]`)).toBe('random');
  expect(await page.inputValue(`[name=${second}]`)).toBe('person');
  expect(await page.locator('#warnings li').count()).toBe(0);
  await resume.click();
  expect(await page.innerText('#prompt')).toContain('thinking');
  expect(await page.innerText('#status')).toBe(status);
}

test('a saved game keeps its seats in another browser, and the library reads it', async () => {
  const { status, name, text } = await saveWhileTheBotThinks();
  expect(verifyRecord(memoir44, loadRecord(memoir44, text))).toBeNull();
  const other = await open(1, NEVER);
  await drop(other, name, text);
  await expectSameSeats(other, status);
});

test('a renamed file keeps its seats after a reload', async () => {
  const { page, status, text } = await saveWhileTheBotThinks();
  await page.reload();
  await drop(page, 'renamed.json', text);
  await expectSameSeats(page, status);
});

test('a record without seats opens, and says that they are to be checked', async () => {
  const page = await open();
  await drop(page, 'old.json', saveRecord(recorder.record()));
  await expect.poll(() => page.innerText('#warnings')).toContain('Check the seats');
  expect(await page.inputValue(`[name=${first}]`)).toBe('person');
  await page.click('#start');
  expect(await page.isVisible('#board svg')).toBe(true);
});
