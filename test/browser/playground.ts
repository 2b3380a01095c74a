import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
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

  return async (seed = 1, pace = 0) => {
    const page = await newPage();
    page.on('dialog', (dialog) => dialog.accept());
    await page.goto(`${address}?seed=${seed}&pace=${pace}`);
    return page;
  };
}

export const marks = (page, kind) => page.locator(`[data-highlight=${kind}]`);

/** Clicks the hex or the place under the first mark of a kind. */
export async function clickMark(page, kind) {
  const at = await marks(page, kind).first().getAttribute('data-at');
  await clickOn(page.locator(`[data-hex="${at}"], [data-place="${at}"]`).last());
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

export async function drop(page, name, text) {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([file.text], file.name));
      return transfer;
    },
    { name, text },
  );
  await page.dispatchEvent('body', 'drop', { dataTransfer });
}
