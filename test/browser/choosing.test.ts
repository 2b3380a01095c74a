import { expect, test } from 'vitest';
import { fulda, memoir44 } from '../../src/index.js';
import { hex, play, position } from '../memoir44/position.js';
import { clickOn } from './chromium.js';
import {
  choice,
  clickMark,
  keepPicture,
  marked,
  marks,
  NEVER,
  press,
  resume,
  savedGame,
  spot,
  text,
  usePlayground,
} from './playground.js';
import { duel, patrol, theyreComing } from './positions.js';

const open = usePlayground();

const start = async (game, state) => resume(await open(1, NEVER), game, state);

const hexes = (state, names) =>
  names
    .split(' ')
    .map((name) => hex(state, name))
    .sort((a, b) => a - b);

/** Presses a button, expects a warning, and goes back. */
async function expectWarning(page, name, warning) {
  await press(page, name);
  expect(await text(page, 'confirm')).toContain(warning);
  await press(page, 'Go back');
  expect(await page.locator('#confirm').count()).toBe(0);
}

test("Memoir '44 asks before a phase ends with nothing used", async () => {
  const page = await start(memoir44, duel('play-card direct-from-hq'));
  await expectWarning(page, 'no more orders', 'No unit has been ordered');
  expect(await page.isDisabled('#undo')).toBe(true);
  await clickOn(spot(page, hex(duel(), 'G5')));
  await press(page, 'no more orders');

  await expectWarning(page, 'no more moves', 'No unit has moved');
  await press(page, 'no more moves');
  await keepPicture(page, 'confirm');
  await press(page, 'no more moves');

  await expectWarning(page, 'no more battles', 'No unit has battled');
  expect(await marks(page, 'target').count()).toBe(1);
});

test('Fulda asks before a turn, an impulse or an activation goes unused', async () => {
  const page = await start(fulda, patrol());
  await expectWarning(page, 'Pass', 'None of your forces');
  await press(page, 'First');
  await expectWarning(page, 'End the impulse', 'No block has been activated');
  await clickMark(page, 'choice');
  await expectWarning(page, 'End the activation', 'neither moved nor acted');
  await clickMark(page, 'move');
  await press(page, /^Move/);
  await press(page, 'End the activation');
  expect(await page.locator('#confirm').count()).toBe(0);
});

test('nothing is asked where nothing could be used', async () => {
  const state = fulda.clone(patrol('begin-impulse First'));
  for (const block of state.blocks) block.completed = true;
  // Against a bot, the only answer would be given with no click.
  const page = await resume(await open(), fulda, state, 'person');
  await press(page, 'End the impulse');
  expect(await text(page, 'prompt')).toContain('To decide');
});

// On the screen the Soviets always sit at the bottom, so their north is the board's when they do.
test.each([
  { top: 'axis', heading: 'north-east' },
  { top: 'allies', heading: 'south-west' },
])('a rush is moved by its destination, with the $top at the top', async ({ top, heading }) => {
  const state = position({
    top,
    rules: ['soviet-rush'],
    nations: { allies: 'ru' },
    units: {
      F5: 'allies infantry',
      G5: 'allies infantry',
      H5: 'allies infantry',
      A9: 'axis infantry',
    },
    terrain: { g6: 'forest' },
  });
  const page = await start(memoir44, play(state, 'play-card attack-centre', 'start-rush F5'));
  expect(await marked(page, 'selected')).toEqual(hexes(state, 'F5'));
  await clickOn(spot(page, hex(state, 'G5')));
  await clickOn(spot(page, hex(state, 'H5')));
  expect(await page.locator('#choices button').allInnerTexts()).toEqual(['Make no more moves']);

  await clickOn(spot(page, hex(state, 'F5')));
  expect(await marked(page, 'move')).toEqual(hexes(state, 'G5 H5 f6 G7 e6 E7 E5 D5 e4 E3 f4 G3'));
  await clickOn(spot(page, hex(state, 'G7')));
  // The forest stops the middle unit.
  expect(await marked(page, 'selected')).toEqual(hexes(state, 'G7 g6 I7'));
  await keepPicture(page, `rush-${top}`);
  await press(page, `Rush 2 hexes ${heading}`);
  const units = memoir44.load(await savedGame(page)).units.filter(({ side }) => side === 'allies');
  expect(units.map((unit) => unit.hex).sort((a, b) => a - b)).toEqual(hexes(state, 'G7 g6 I7'));
});

test('the targets already named are marked', async () => {
  const state = position({
    hands: { allies: ['air-power'] },
    units: { A1: 'allies infantry', F5: 'axis infantry', G5: 'axis infantry', H5: 'axis infantry' },
  });
  const page = await start(memoir44, play(state, 'play-card air-power'));
  await expectWarning(page, 'no more targets', 'No target has been named');
  await clickOn(spot(page, hex(state, 'F5')));
  await page.locator('#choices .primary').click();
  expect(await marked(page, 'selected')).toEqual(hexes(state, 'F5'));
  await keepPicture(page, 'targets');
  await press(page, 'no more targets');
  expect(await text(page, 'log')).toContain('2 dice');
});

test('a call for mortar fire can be cancelled, and takes two clicks on its cell', async () => {
  const state = theyreComing();
  const page = await start(fulda, state);
  const camp = async () => fulda.load(await savedGame(page)).camps[fulda.toAct(state)];
  await page.click('#every-action summary');
  // One cell of a zone, with a roof drawn over it.
  const { cells, anchor } = fulda
    .townOf(state)
    .locations.findLast((one) => one.kind === 'roof' && one.cells.length > 1);
  const aimed = cells.find((one) => one !== anchor);
  const cell = page.locator(`[data-cell="${aimed}"]`).last();
  async function callAndPoint() {
    await page
      .locator('#every-action button', { hasText: /mortar/i })
      .first()
      .click();
    await clickOn(cell);
  }

  await callAndPoint();
  await keepPicture(page, 'mortar');
  await choice(page, 'Cancel').click();
  expect(await camp()).toMatchObject({ calling: null, requests: [] });

  await callAndPoint();
  await clickOn(cell);
  expect((await camp()).requests).toMatchObject([{ kind: 'mortar', cell: aimed }]);
});
