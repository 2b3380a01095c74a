import { expect, test } from 'vitest';
import { fuldaCampaign } from '../../src/fulda/campaign-game/index.js';
import { createRng, loadRecord, verifyRecord } from '../../src/index.js';
import {
  choice,
  chooseScenario,
  drop,
  keepPicture,
  NEVER,
  press,
  savedGame,
  text,
  usePlayground,
} from './playground.js';

const open = usePlayground();

/** Takes the last plain button, which passes or declines, until the page shows `selector`. */
const passUntil = (page, selector) =>
  page.evaluate(async (wanted) => {
    const last = (query) => [...document.querySelectorAll<HTMLElement>(query)].at(-1);
    while (!last(`${wanted}, #problem:not(:empty)`)) {
      const button =
        last('#choices button:not(.primary)') ?? last('#curtain button, #choices button');
      if (button) button.click();
      else await new Promise((resolve) => setTimeout(resolve));
    }
  }, selector);

async function reload(page) {
  await page.reload();
  await page.getByRole('button', { name: 'Resume' }).click();
  await page.click('#curtain button');
}

test('two people play a small campaign to its end, through reloads', async () => {
  const page = await open();
  await chooseScenario(page, 'north');
  await page.selectOption('[name=pact]', 'person');
  await page.check('#answers-all');
  await page.click('#start');
  await page.click('#curtain button');
  expect(await text(page, 'report')).toContain('Lunch at Frankfurt');
  await press(page, 'Lunch at Frankfurt');

  await passUntil(page, '#log .turn ~ .turn');
  const status = await text(page, 'status');
  await reload(page);
  expect(await text(page, 'status')).toContain(/Turn \d+/.exec(status)[0]);

  // Nobody has moved, so the Pact has no block in the depot, and all its tanks.
  await passUntil(page, '#report section');
  await reload(page);
  expect(await text(page, 'report')).toMatch(/marginal victory for NATO/);
  expect(await text(page, 'report')).toMatch(/carr/i);
  expect(await page.locator('#board [data-side]:not([data-block])').count()).toBe(0);
  await keepPicture(page, 'campaign-stop');
  await page.click('#choices button');

  await passUntil(page, '#prompt.over');
  expect(await text(page, 'problem')).toBe('');
  expect(await text(page, 'report')).toMatch(/campaign.*(victory|draw)/);
  await keepPicture(page, 'campaign-end');
  const record = loadRecord(fuldaCampaign, await savedGame(page));
  expect(verifyRecord(fuldaCampaign, record)).toBeNull();
  expect(record.actions.filter(({ type }) => type === 'start-battle')).toHaveLength(2);
});

test('against a bot, the person chooses the battles of the grand campaign', async () => {
  const page = await open();
  await chooseScenario(page, 'grand');
  await page.selectOption('[name=nato]', 'heuristic');
  await page.selectOption('[name=pact]', 'person');
  await page.click('#start');
  expect(await page.locator('#choices button').count()).toBe(3);
  await press(page, 'Lunch at Frankfurt');
  await passUntil(page, '#log .turn ~ .turn');
  expect(await text(page, 'problem')).toBe('');
});

test("the command's saved campaign opens with its seats", async () => {
  const state = fuldaCampaign.createGame(fuldaCampaign.scenarios[0], {}, createRng(1));
  const save = JSON.parse(fuldaCampaign.save(state));
  const session = { format: 'hexfront-session', version: 1, game: 'fulda-campaign', side: 'both' };
  const page = await open(1, NEVER);
  await drop(page, 'hexfront-save-1.json', JSON.stringify({ ...session, save }));
  await page.getByRole('button', { name: 'Resume' }).click();
  await page.click('#curtain button');
  expect(await choice(page, 'Lunch at Frankfurt').count()).toBe(1);
});
