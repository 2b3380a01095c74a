import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fulda, memoir44 } from '../../src/index.js';
import { drop, keepPicture, NEVER, savedGame, text, usePlayground } from './playground.js';
import { DUEL_M44 } from './positions.js';

const open = usePlayground();

const fixture = (name) => readFileSync(`test/fixtures/${name}.json`, 'utf8');

test("a file's suggestions are offered, and those ticked apply", async () => {
  const page = await open(1, NEVER);
  const en = { name: 'Prose', rules: 'The Night Attack rules apply. Blitz rules are in effect.' };
  await drop(page, 'prose.m44', JSON.stringify({ ...DUEL_M44, text: { en } }));
  await page.getByLabel('The Night Attack rules apply.').check();
  expect(await page.locator('#suggestions input').count()).toBe(2);
  await keepPicture(page, 'suggestions');
  await page.click('#start');
  expect(JSON.parse(await savedGame(page)).scenario.specialRules).toEqual({ night: {} });
});

test("the rules' settings are offered, checked and played", async () => {
  const page = await open(1, NEVER);
  const field = (name) => page.locator(`[name="${name}"]`);
  for (const id of ['retreat', 'cavalry', 'mines', 'recovery']) await field(id).check();
  for (const summary of await page.locator('#settings summary').all()) await summary.click();
  await field('recovery:dice').fill('500');
  expect(await page.innerText('#settings .wrong')).toContain('dice');
  await page.click('#start');
  expect(await text(page, 'problem')).toContain('dice');

  await field('recovery:dice').fill('5');
  await field('retreat:towardsOwnEdge').check();
  await field('cavalry:dice').fill('3, 2, 2');
  await field('mines:own.moving').fill('0');
  // The form is drawn anew, and must keep them.
  await page.selectOption('#language', 'fr');
  expect(await text(page, 'settings')).toMatch(/(5|cinq) dés/);
  await keepPicture(page, 'settings');
  await page.click('#start');
  expect(JSON.parse(await savedGame(page)).options.houseRules).toMatchObject([
    { id: 'retreat', towardsOwnEdge: true },
    { id: 'cavalry', dice: [3, 2, 2] },
    { id: 'mines', own: { moving: 0 } },
    { id: 'recovery', dice: 5 },
  ]);
});

test.each([
  ['memoir44-save-v1', memoir44],
  ['fulda-save-v1', fulda],
])('%s opens, asks for its seats, and is saved as it was', async (name, game) => {
  const page = await open(1, NEVER);
  await drop(page, 'save.json', fixture(name));
  await expect.poll(() => text(page, 'warnings')).toContain('Choose the seats');
  for (const side of game.sides) await page.selectOption(`[name=${side}]`, 'person');
  await page.click('#start');
  expect(await page.isVisible('#curtain')).toBe(true);
  expect(game.load(await savedGame(page))).toEqual(game.load(fixture(name)));
});

test("the command's saved game opens with its seats", async () => {
  const page = await open(1, NEVER);
  const session = { ...JSON.parse(fixture('session-v1')), side: 'axis', bot: 'search:200' };
  await drop(page, 'hexfront-save-1.json', JSON.stringify(session));
  await page.getByRole('button', { name: 'Resume' }).waitFor();
  expect(await page.inputValue('[name=axis]')).toBe('person');
  expect(await page.inputValue('[name=allies]')).toBe('search');
  await page.click('#start');
  expect(memoir44.load(await savedGame(page))).toEqual(memoir44.load(JSON.stringify(session.save)));
});
