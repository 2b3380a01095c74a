import { expect, test } from 'vitest';
import { fulda, memoir44 } from '../../src/index.js';
import { choice, marks, resume, savedGame, usePlayground } from './playground.js';
import { duel, patrol } from './positions.js';

const open = usePlayground();

const start = async (game, state) => resume(await open(), game, state, 'person');

/** The second click goes to `next`, wherever the layout has put it. */
async function doubleClick(first, next) {
  await first.click();
  await next.hover();
  await next.page().mouse.down({ clickCount: 2 });
  await next.page().mouse.up({ clickCount: 2 });
}

const ORDERED = ['play-card direct-from-hq', 'order G5', 'order A1'];

test.each([
  ['Direct from HQ', 'no more orders', memoir44, () => duel()],
  ['no more moves', 'no more battles', memoir44, () => duel(...ORDERED, 'move A1 B1')],
  ['End the activation', 'End the impulse', fulda, () => patrol('activate 0303', 'move 0304')],
])('a double-click on "%s" does not reach "%s"', async (first, next, game, state) => {
  const page = await start(game, state());
  await doubleClick(choice(page, first), choice(page, next));
  expect(await page.locator('#confirm').count()).toBe(0);
  expect(await choice(page, next).count()).toBe(1);
  // The next click counts.
  await choice(page, next).click();
  expect(await page.locator('#choices > button', { hasText: next }).count()).toBe(0);
});

test('a double-click does not answer the question that it brings up', async () => {
  const page = await start(memoir44, duel(...ORDERED));
  const end = choice(page, 'no more moves');
  await doubleClick(end, end);
  expect(await page.isVisible('#confirm')).toBe(true);
});

test('a double-click on a target still picks it and attacks', async () => {
  const page = await start(memoir44, duel(...ORDERED, 'end-moves'));
  const { x, y, width, height } = await marks(page, 'target').first().boundingBox();
  await page.mouse.dblclick(x + width / 2, y + height / 2);
  expect(memoir44.load(await savedGame(page)).events).toContainEqual(
    expect.objectContaining({ type: 'attacked' }),
  );
});
