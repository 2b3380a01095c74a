import { expect, test } from 'vitest';
import { fulda, loadRecord, memoir44, replay, verifyRecord } from '../../src/index.js';
import { clickOn } from './chromium.js';
import {
  chooseScenario,
  clickMark,
  clickUntil,
  drop,
  keepPicture,
  marks,
  press,
  savedGame,
  text,
  usePlayground,
} from './playground.js';
import { DUEL_M44 } from './positions.js';

const open = usePlayground();

const HOSTILE = '<img src=x onerror="throw 1"> & co';

const DUEL = JSON.stringify({
  ...DUEL_M44,
  text: { en: { name: HOSTILE } },
  board: {
    ...DUEL_M44.board,
    hexagons: [...DUEL_M44.board.hexagons, { row: 0, col: 0, terrain: { name: 'no-such-tile' } }],
    labels: [{ row: 2, col: 2, text: [HOSTILE] }],
  },
});

async function endUnused(page, name) {
  await press(page, name);
  await page.locator('#confirm').getByRole('button', { name }).click();
}

async function startDuel(axis) {
  // This seed deals the Allies a Probe in the centre.
  const page = await open(2);
  await drop(page, 'duel.m44', DUEL);
  await expect.poll(() => text(page, 'warnings')).toContain('no-such-tile');
  await page.selectOption('[name=axis]', axis);
  await page.click('#start');
  if (axis === 'person') await page.click('#curtain button');
  await press(page, 'Probe (centre)');
  await clickMark(page, 'choice');
  return page;
}

test('a dropped .m44 file plays, and its names stay text', async () => {
  const page = await startDuel('heuristic');
  expect(await text(page, 'title')).toContain(HOSTILE);
  expect(await page.locator('img').count()).toBe(0);
  expect(await text(page, 'log')).toContain('Allied infantry on G5 is ordered');
});

test('a move is shown, made by a click, undone and redone', async () => {
  const page = await startDuel('heuristic');
  const hexOfUnit = () => page.locator('[data-unit][data-side=allies]').getAttribute('data-hex');
  const start = await hexOfUnit();
  // Of the 18 hexes within two, the enemy is on one and screens another.
  expect(await marks(page, 'move').count()).toBe(16);
  const to = await marks(page, 'move').first().getAttribute('data-at');
  await clickMark(page, 'move');
  expect(await hexOfUnit()).toBe(to);
  await page.click('#undo');
  expect(await hexOfUnit()).toBe(start);
  await page.click('#redo');
  expect(await hexOfUnit()).toBe(to);
});

test('an attack shows its odds and why, then its dice, and cannot be undone', async () => {
  const page = await startDuel('heuristic');
  await endUnused(page, /no more moves/);
  await clickMark(page, 'target');
  // Three dice, less one for the forest. Each hits on three faces of six.
  const odds = await text(page, 'odds');
  expect(odds).toMatch(/Dice: 2[^]*forest[^]*Infantry, Grenade[^]*25%[^]*50%[^]*25%/i);
  expect(await page.locator('.die').count()).toBe(0);

  await clickOn(page.locator('[data-unit][data-side=axis]'));
  await expect.poll(() => text(page, 'log')).toMatch(/Allied infantry .*rolls 2 dice/);
  expect(await page.locator('.die').count()).toBeGreaterThan(0);
  await page.waitForSelector('#choices button, #prompt.over');
  expect(await page.isDisabled('#undo')).toBe(true);
});

test('at one screen, all is covered until the other person takes it', async () => {
  const page = await startDuel('person');
  await endUnused(page, /no more moves/);
  await endUnused(page, /no more battles/);
  // A stray click on the board must not take the way on away.
  await clickOn(page.locator('[data-unit]'));
  await press(page, 'Cover the screen');
  expect(await page.locator('#board svg, #log li, #status p').count()).toBe(0);
  await page.locator('#curtain').getByRole('button', { name: 'Axis' }).click();
  const log = await text(page, 'log');
  expect(log.match(/The Allies draw a card/g)).toHaveLength(13);
  expect(log).not.toContain('The Axis draws a card');
});

test('a saved game opens where it was left, with its house rules', async () => {
  const page = await open();
  await page.check('[name=firepower]');
  await page.click('#start');
  await clickUntil(page, '[data-highlight=move]');
  const saved = await savedGame(page);
  expect(JSON.parse(saved).options).toEqual({ houseRules: ['firepower'], skipEmptyAmbush: false });

  const other = await open(2);
  await other.setInputFiles('#file', {
    name: 'game.allies-person.axis-heuristic.json',
    mimeType: 'application/json',
    buffer: Buffer.from(saved),
  });
  await other.getByRole('button', { name: 'Resume' }).click();
  const units = (one) =>
    one.locator('[data-unit]').evaluateAll((all) => all.map(({ outerHTML }) => outerHTML));
  expect(await units(other)).toEqual(await units(page));
  for (const id of ['status', 'prompt', 'log'])
    expect(await text(other, id)).toBe(await text(page, id));
});

test.each([
  ['{"game_info": ', /bad\.m44: .*line 1/],
  ['{"shopping": []}', /neither a scenario nor a saved game/],
  ['{"format": "hexfront-record", "version": 9, "game": "fulda"}', /version 9/],
])('the file %s is refused, and the game goes on', async (contents, message) => {
  const page = await open();
  await page.click('#start');
  await drop(page, 'bad.m44', contents);
  await expect.poll(() => text(page, 'problem')).toMatch(message);
  expect(await page.isVisible('#board svg')).toBe(true);
});

test('the page speaks French', async () => {
  const page = await startDuel('heuristic');
  await page.selectOption('#language', 'fr');
  expect(await text(page, 'undo')).toBe('Annuler');
  expect(await text(page, 'log')).toMatch(/infanterie alliée/i);
});

test.each([
  ['memoir44', 'Bridges of Valmerenne'],
  ['fulda', "They're Coming"],
])('%s shows dice, and the odds of an attack', async (id, name) => {
  const page = await open(3);
  await chooseScenario(page, name);
  await page.click('#start');
  await clickUntil(page, 'aside:has(.die):has(#odds table)');
  expect(await page.locator('aside:has(.die) #odds table').count()).toBeGreaterThan(0);
  await keepPicture(page, id);
});

test.each([
  [
    'Road to Gryazovitsy',
    memoir44,
    (page) => page.getByRole('button', { name: 'All', exact: true }).click(),
  ],
  ['Shadows', fulda, (page) => page.uncheck('[name=ready-made]')],
])('%s is played to its end by clicks, against a bot in a worker', async (name, game, setUp) => {
  const page = await open(3);
  await chooseScenario(page, name);
  await setUp(page);
  await page.click('#start');
  await clickUntil(page, '#prompt.over');
  expect(await text(page, 'problem')).toBe('');
  expect(page.workers().map((worker) => worker.url())).toEqual([
    expect.stringContaining('bot-worker.js'),
  ]);

  const record = loadRecord(game, await savedGame(page));
  expect(verifyRecord(game, record)).toBeNull();
  expect(game.outcome(replay(game, record))).not.toBeNull();
});
