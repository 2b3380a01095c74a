import { expect, test } from 'vitest';
import { createRecorder, createRng, fulda, memoir44, saveRecord } from '../../src/index.js';
import * as town from '../fulda/position.js';
import { hex, position, withHands } from '../memoir44/position.js';
import { clickOn } from './chromium.js';
import {
  drop,
  keepPicture,
  NEVER,
  press,
  resume,
  spot,
  text,
  usePlayground,
} from './playground.js';
import { duel, patrol, theyreComing } from './positions.js';

const open = usePlayground();

const start = async (game, state) => resume(await open(1, NEVER), game, state);
const logOf = (page) => page.locator('#log li').allTextContents();

test("the commissar's card is set apart from the hand", async () => {
  const state = position({
    specialRules: { commissar: 'allies' },
    units: { G5: 'allies infantry', A9: 'axis infantry' },
    hands: null,
  });
  const page = await start(memoir44, withHands(state, { allies: ['barrage', 'probe-left'] }));
  await press(page, 'Commit Barrage');
  expect(await page.locator('#cards .hand h3').allInnerTexts()).toEqual(['Probe (left)']);
  expect(await page.innerText('#cards .underChip')).toMatch(/commissar's chip\s+Barrage/);
});

test("this turn's Fulda events are shown, for both sides", async () => {
  const state = town.position({
    blocks: { '0303': 'nato rifle-squad', 1109: 'pact rifle-squad' },
    events: { nato: ['radio-jammed'], pact: ['chemical-alert'] },
  });
  expect(await text(await start(fulda, state), 'status')).toMatch(
    /Event \(NATO\): Radio jammed.*\s+Event \(.*Pact\): Chemical alert/,
  );
});

test("a move in Memoir '44 is one line", async () => {
  const state = duel('play-card direct-from-hq', 'order A1', 'end-orders');
  const page = await start(memoir44, state);
  await clickOn(spot(page, hex(state, 'C1')));
  expect((await logOf(page))[0]).toBe('Allied infantry moves from A1 to C1.');
});

test("a block's steps are one line, which follows undo", async () => {
  const state = patrol('begin-impulse First');
  const page = await start(fulda, state);
  const before = await logOf(page);
  // A step takes two clicks here, since the squad could also build a barricade there.
  for (const name of ['0303', '0304', '0304', '0305', '0305'])
    await clickOn(spot(page, town.place(state, name)));
  expect(await logOf(page)).toEqual([...before, expect.stringMatching(/from \w0303 to \w0305/)]);
  await page.click('#undo');
  expect(await logOf(page)).toEqual([...before, expect.stringMatching(/from \w0303 to \w0304/)]);
});

test('the whole log is kept, through a file and a reload', async () => {
  const rng = createRng(1);
  const recorder = createRecorder(memoir44, memoir44.scenarios[0], {}, rng);
  while (recorder.states.length < 200) {
    const actions = memoir44.legalActions(recorder.state);
    recorder.apply(actions[rng.int(actions.length)], rng);
  }
  const page = await open(1, NEVER);
  await drop(page, 'long.allies-person.axis-random.json', saveRecord(recorder.record()));
  await page.getByRole('button', { name: 'Resume' }).click();
  expect(await page.locator('#log .turn').count()).toBe(recorder.state.turn);
  const log = await logOf(page);
  const last = await page.locator('#log li').last().boundingBox();
  expect(last.y + last.height).toBeLessThanOrEqual(page.viewportSize().height);

  await page.reload();
  await page.getByRole('button', { name: 'Resume' }).click();
  expect(await logOf(page)).toEqual(log);
});

test('all blocks are revealed at the end, and tunnels show only where they are played', async () => {
  const rng = createRng(1);
  const options = { setUp: 'ready-made' };
  const state = fulda.clone(fulda.createGame(fulda.scenarios[2], options, rng));
  const page = await start(fulda, state);
  const faceless = page.locator('#board [data-side]:not([data-block])');
  expect(await faceless.count()).toBeGreaterThan(0);
  const below = (position) =>
    spot(page, fulda.townOf(position).locations.find(({ kind }) => kind === 'underground').place);
  expect(await below(state).count()).toBe(0);

  while (!fulda.outcome(state)) fulda.step(state, fulda.legalActions(state).at(-1), rng);
  await drop(page, 'over.nato-person.pact-random.json', fulda.save(state));
  await page.getByRole('button', { name: 'Resume' }).click();
  expect(await faceless.count()).toBe(0);
  expect(await page.locator('[data-block][data-side=pact]').count()).toBeGreaterThan(0);
  await keepPicture(page, 'end');

  const shadows = fulda.createGame(fulda.scenarios[3], options, rng);
  await resume(page, fulda, shadows);
  expect(await below(shadows).count()).toBe(1);
});

test.each([
  ['memoir44', memoir44, () => memoir44.createGame(memoir44.scenarios[0], {}, createRng(1))],
  ['fulda', fulda, theyreComing],
])('on a phone, %s keeps the board and the prompt in view', async (id, game, state) => {
  const page = await open(1, NEVER);
  await page.setViewportSize({ width: 390, height: 844 });
  await resume(page, game, state());
  await keepPicture(page, `phone-${id}`);
  await page.click('#orders summary');
  await page.click('#every-action summary');
  await page.locator('#log-window').scrollIntoViewIfNeeded();
  for (const part of ['#board svg', '#prompt']) {
    const { x, y, width, height } = await page.locator(part).boundingBox();
    expect([x >= 0, y >= 0, x + width <= 390, y + height <= 844], part).not.toContain(false);
  }
  const [board, prompt] = await Promise.all(
    ['#board', '#prompt'].map((part) => page.locator(part).boundingBox()),
  );
  expect(prompt.y).toBeGreaterThanOrEqual(board.y + board.height);
});
