import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync } from 'node:fs';
import { afterAll, beforeAll } from 'vitest';
import { clickOn, useChromium } from './chromium.js';

/** Starts the playground as a user does, and gives a function that opens it. */
export function usePlayground() {
  const newPage = useChromium();
  let server;
  let address;
  beforeAll(async () => {
    server = spawn(process.execPath, ['docs/playground/serve.js', '--port', '0'], {
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    [address] = /http:\S+/.exec(await once(server.stdout, 'data'));
  });
  afterAll(() => server?.kill());

  // The server builds the page anew for each request, which takes longer than most tests.
  const files = new Map();
  async function fetchFile(url) {
    const response = await fetch(url);
    const contentType = response.headers.get('content-type');
    return { status: response.status, contentType, body: await response.text() };
  }
  async function serveOnce(route) {
    const { pathname, href } = new URL(route.request().url());
    if (!files.has(pathname)) files.set(pathname, fetchFile(href));
    // A bot's worker may still be loading when the server stops.
    const file = await files.get(pathname).catch(() => null);
    await (file ? route.fulfill(file) : route.abort());
  }

  return async (seed = 1, pace = 0, device = {}) => {
    const page = await newPage(device);
    page.on('dialog', (dialog) => dialog.accept());
    await page.route(`${address}**`, serveOnce);
    await page.goto(`${address}?seed=${seed}&pace=${pace}`);
    return page;
  };
}

/** A pace at which the bot thinks for longer than any test lasts. */
export const NEVER = 1e9;

export const text = (page, id) => page.locator(`#${id}`).innerText();

export const choice = (page, name) => page.locator('#choices').getByRole('button', { name });

export const press = (page, name) => choice(page, name).first().click();

export const marks = (page, kind) => page.locator(`[data-highlight=${kind}]`);

/** The hexes or places that have a mark of that kind, in order. */
export const marked = (page, kind) =>
  marks(page, kind).evaluateAll((all) =>
    all.map(({ dataset }) => Number(dataset.at)).sort((a, b) => a - b),
  );

export const spot = (page, at) => page.locator(`[data-hex="${at}"], [data-place="${at}"]`).last();

/** Clicks the hex or the place under the first mark of a kind. */
export async function clickMark(page, kind) {
  const at = await marks(page, kind).first().getAttribute('data-at');
  await clickOn(spot(page, at));
}

/**
 * Plays the person's side at random, by clicks on marks and buttons alone, until `selector` finds
 * something or the game ends. It runs in the page, since a game takes thousands of clicks.
 */
export const clickUntil = (page, selector, seed = 1) =>
  page.evaluate(
    async ([wanted, first]) => {
      let random = first;
      const pick = (items) => items[(random = (random * 48271) % 2147483647) % items.length];
      const all = (query) => [...document.querySelectorAll(query)];
      const offered = () =>
        all(
          '#curtain button, #choices button, [data-highlight]:not([data-highlight=recent], [data-highlight=selected])',
        );
      for (let tries = 0; tries < 50_000; tries++) {
        if (all(`${wanted}, #prompt.over, #problem:not(:empty)`).length > 0) return;
        const choices = offered();
        if (choices.length === 0) {
          await new Promise((resolve) => setTimeout(resolve, 5));
          continue;
        }
        const choice = pick(choices);
        const { at } = choice.dataset;
        const target = at ? all(`[data-hex="${at}"], [data-place="${at}"]`).at(-1) : choice;
        target.dispatchEvent(new MouseEvent('click', { bubbles: true }));
      }
    },
    [selector, seed],
  );

export async function savedFile(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), page.click('#save')]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'utf8') };
}

export const savedGame = async (page) => (await savedFile(page)).text;

export async function drop(page, name, contents) {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([file.text], file.name));
      return transfer;
    },
    { name, text: contents },
  );
  await page.dispatchEvent('body', 'drop', { dataTransfer });
}

/** Opens a save of a state, with a person on the side to act, and `other` on the other. */
export async function resume(page, game, state, other = 'random', answersAll = false) {
  const seats = game.sides.map(
    (side) => `${side}-${side === game.toAct(state) ? 'person' : other}`,
  );
  await drop(page, `game.${seats.join('.')}.json`, game.save(state));
  if (answersAll) await page.getByLabel(/the enemy can tell.*dummies/).check();
  await page.getByRole('button', { name: 'Resume' }).click();
  if (other === 'person') await page.click('#curtain button');
  return page;
}

export async function chooseScenario(page, name) {
  const options = await page.locator('#scenario option').allTextContents();
  await page.selectOption('#scenario', { index: options.findIndex((one) => one.includes(name)) });
}

/** `SCREENSHOTS=folder npm run test:browser` keeps the pictures. */
export async function keepPicture(page, name) {
  const folder = process.env.SCREENSHOTS;
  if (!folder) return;
  mkdirSync(folder, { recursive: true });
  await page.screenshot({ path: `${folder}/${name}.png` });
}
