import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

function findChromium() {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
    NAMES.map((name) => join(folder, name)),
  );
  const found = process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));
  if (!found) throw new Error('Install Chromium, or give its path in the variable CHROMIUM');
  return found;
}

/** A function that opens a page. A test fails if its page throws, or logs an error. */
export function useChromium() {
  let browser;
  let errors = [];
  beforeAll(async () => {
    browser = await chromium.launch({
      executablePath: findChromium(),
      args: ['--disable-gpu', '--disable-quic'],
    });
  });
  afterAll(() => browser?.close());
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    const seen = errors;
    errors = [];
    expect(seen).toEqual([]);
  });

  return async (device = {}) => {
    const page = await browser.newPage({ viewport: { width: 1360, height: 760 }, ...device });
    page.setDefaultTimeout(20_000);
    page.on('pageerror', (error) => errors.push(error.stack));
    page.on('console', (line) => line.type() === 'error' && errors.push(line.text()));
    return page;
  };
}

async function middleOf(locator): Promise<[number, number]> {
  const { x, y, width, height } = await locator.first().boundingBox();
  return [x + width / 2, y + height / 2];
}

export const pointAt = async (locator) => locator.page().mouse.move(...(await middleOf(locator)));

export const tapOn = async (locator) =>
  locator.page().touchscreen.tap(...(await middleOf(locator)));

/** Clicks with the mouse where an element is, so that whatever is drawn on top gets the click. */
export async function clickOn(locator) {
  await locator.page().mouse.click(...(await middleOf(locator)));
}
