import { expect, test } from 'vitest';
import { fulda } from '../../src/index.js';
import * as town from '../fulda/position.js';
import { clickOn } from './chromium.js';
import {
  choice,
  NEVER,
  press,
  resume,
  savedGame,
  spot,
  text,
  usePlayground,
} from './playground.js';
import { patrol } from './positions.js';

const open = usePlayground();

const click = (page, state, name) => clickOn(spot(page, town.place(state, name)));

/** Where the block that began at `name` is now. */
async function whereIs(page, state, name) {
  const { id } = state.blocks.find(({ place }) => place === town.place(state, name));
  return town.nameOf(state, fulda.load(await savedGame(page)).blocks[id].place);
}

/** A squad that is about to walk in sight of a block. A dummy can only hold its fire. */
const watchedBy = (watcher) =>
  town.play(
    town.position({ blocks: { '0303': 'nato rifle-squad', '0806': `pact ${watcher}` } }),
    'activate 0303',
  );

async function handOver(page) {
  await press(page, 'Cover the screen');
  await page.click('#curtain button');
}

test('a block goes to its destination in one click, which Undo and Redo take whole', async () => {
  const state = patrol('activate 0303');
  const page = await resume(await open(1, NEVER), fulda, state);
  // All six MP, so that the activation ends by itself.
  await click(page, state, '0309');
  expect(await whereIs(page, state, '0303')).toBe('0309');
  expect(await choice(page, 'End the activation').count()).toBe(0);
  await page.click('#undo');
  expect(await whereIs(page, state, '0303')).toBe('0303');
  expect(await page.isDisabled('#undo')).toBe(true);
  await page.click('#redo');
  expect(await whereIs(page, state, '0303')).toBe('0309');
  expect(await page.isDisabled('#redo')).toBe(true);
});

test('a forced answer that is taken back stays taken back', async () => {
  const steps = ['0304', '0305', '0306', '0307', '0308', '0309'].map((to) => `move ${to}`);
  const page = await resume(await open(1, NEVER), fulda, patrol('activate 0303', ...steps));
  expect(await choice(page, 'End the activation').count()).toBe(0);
  await page.click('#undo');
  expect(await choice(page, 'End the activation').count()).toBe(1);
});

test('a move goes on each time that a bot holds its fire', async () => {
  const state = watchedBy('dummy');
  const page = await resume(await open(), fulda, state);
  await click(page, state, '0306');
  await expect.poll(() => text(page, 'prompt')).toContain('3 MP spent');
});

test('between two people, a forced "Hold fire" is asked, and the move goes on after it', async () => {
  const state = watchedBy('dummy');
  const page = await resume(await open(), fulda, state, 'person');
  await click(page, state, '0305');
  await handOver(page);
  for (const place of ['0304', '0305']) {
    expect(await text(page, 'prompt')).toContain(place);
    await press(page, 'Hold fire');
  }
  await handOver(page);
  expect(await text(page, 'prompt')).toContain('2 MP spent');
});

test('a person may let one block finish its move, and is asked again about the next', async () => {
  const blocks = {
    '0303': 'nato rifle-squad',
    '0403': 'nato rifle-squad',
    '0806': 'pact rifle-squad',
  };
  const state = town.play(town.position({ blocks }), 'activate 0303');
  const page = await resume(await open(), fulda, state, 'person');
  await click(page, state, '0306');
  await handOver(page);
  await press(page, 'Let it finish its move');
  await handOver(page);
  expect(await text(page, 'prompt')).toContain('3 MP spent');
  await click(page, state, '0403');
  await click(page, state, '0405');
  expect(await text(page, 'prompt')).toContain('To decide');
});

test('two people may agree to have it answered', async () => {
  const state = watchedBy('dummy');
  const page = await resume(await open(), fulda, state, 'person', true);
  await click(page, state, '0306');
  expect(await text(page, 'prompt')).toContain('3 MP spent');
});

test('a move halts when it is fired on', async () => {
  const state = watchedBy('rifle-squad');
  const page = await resume(await open(1), fulda, state, 'person', true);
  await click(page, state, '0307');
  await handOver(page);
  await press(page, /light/);
  expect(await whereIs(page, state, '0303')).toBe('0304');
});

test('a click on a block begins its impulse, and one on another passes on to that', async () => {
  const blocks = {
    '0303': 'nato rifle-squad',
    '0603': 'nato rifle-squad',
    1109: 'pact rifle-squad',
  };
  const state = town.position({ smoke: ['1109'], blocks });
  const page = await resume(await open(1, NEVER), fulda, state);
  await click(page, state, '0303');
  await click(page, state, '0305');
  await click(page, state, '0603');
  await click(page, state, '0605');
  expect(await whereIs(page, state, '0303')).toBe('0305');
  expect(await whereIs(page, state, '0603')).toBe('0605');
  await press(page, 'End the impulse');
  expect(await text(page, 'prompt')).toContain('thinking');
});
