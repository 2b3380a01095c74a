import { expect, test } from 'vitest';
import { createRng, fulda, memoir44 } from '../../src/index.js';
import * as town from '../fulda/position.js';
import { hex, play, position } from '../memoir44/position.js';
import { clickOn, pointAt, tapOn } from './chromium.js';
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
import { DUEL_M44, patrol } from './positions.js';

const open = usePlayground();

const start = async (game, state, device) => resume(await open(1, NEVER, device), game, state);

const woods = (...lines) =>
  play(
    position({
      hands: { allies: ['probe-centre', 'move-out'] },
      units: { G5: 'allies infantry', A9: 'axis armour' },
      terrain: { H5: 'forest' },
    }),
    ...lines,
  );

const pointsOfPath = async (page) =>
  (await page.getAttribute('.route polyline', 'points')).split(' ').length;

test("Memoir '44 shows its cards, pieces, hexes, legend and paths", async () => {
  const state = woods();
  const page = await start(memoir44, state);
  const at = (name) => spot(page, hex(state, name));
  expect(await text(page, 'cards')).toMatch(/Move Out\s+Order 4 infantry units/);
  await pointAt(at('A9'));
  expect(await text(page, 'tooltip')).toMatch(/Axis armour on A9[^]*3, 3, 3[^]*Countryside/);
  await page.click('#legend summary');
  await expect
    .poll(async () => (await page.locator('#legend li').allInnerTexts()).sort())
    .toEqual(['Allied infantry', 'Axis armour', 'Forest']);

  await page.locator('#cards section', { hasText: 'Probe (centre)' }).click();
  expect(await page.innerText('#cards .playing')).toContain('Order 2 units in the centre');
  await clickOn(at('G5'));
  await pointAt(at('E5'));
  expect(await text(page, 'tooltip')).toMatch(/Move to E5[^]*2 hexes[^]*too far to battle/);
  expect(await pointsOfPath(page)).toBe(3);
  // The only way of two hexes is through the forest, which stops a move.
  await pointAt(at('I5'));
  expect(await page.innerText('#tooltip section')).toMatch(/forest.*H5|H5.*forest/i);
  expect(await page.locator('.route .refused').count()).toBe(1);
  expect(await page.locator('.route circle').count()).toBe(1);
  await keepPicture(page, 'refused-path');
});

test('the medal track and the objectives are shown', async () => {
  const options = { start: { medals: { axis: 2 } } };
  const state = memoir44.createGame(memoir44.scenarios[0], options, createRng(1));
  const page = await start(memoir44, state);
  expect(await text(page, 'standing')).toMatch(/Allies 0\/5 ☆{5}\s+Axis 2\/5 ★★☆{3}/);
  await page.click('#goals summary');
  expect(await text(page, 'goals')).toContain('occupy H7');
  await expect.poll(() => page.locator('.goal-places circle').count()).toBe(2);
});

test('on a phone, a first tap explains and a second plays', async () => {
  const state = woods('play-card probe-centre', 'order G5');
  const page = await start(memoir44, state, {
    viewport: { width: 390, height: 844 },
    hasTouch: true,
  });
  const unitHex = () => page.getAttribute('[data-unit][data-side=allies]', 'data-hex');
  await tapOn(spot(page, hex(state, 'H5')));
  expect(await text(page, 'tooltip')).toMatch(/Move to H5[^]*Forest on H5/);
  expect(await unitHex()).toBe(String(hex(state, 'G5')));
  await tapOn(spot(page, hex(state, 'H5')));
  expect(await unitHex()).toBe(String(hex(state, 'H5')));
});

test('Fulda shows its cards, blocks, places, goals, legend and paths', async () => {
  const state = fulda.clone(patrol('activate 0303'));
  state.camps.nato.hand = ['surge'];
  const page = await start(fulda, state);
  const at = (name) => spot(page, town.place(state, name));
  expect(await text(page, 'cards')).toMatch(/Surge[^]*2 activations/);
  await pointAt(at('0303'));
  expect(await text(page, 'tooltip')).toMatch(/Rifle squad[^]*OSL 4 of 4[^]*clear ground/);
  await pointAt(at('1109'));
  expect(await text(page, 'tooltip')).not.toContain('Rifle squad');
  await pointAt(at('0307'));
  expect(await text(page, 'tooltip')).toMatch(/costs 4 MP, which leaves 2[^]*cannot act/);
  expect(await pointsOfPath(page)).toBe(5);
  // Six MP reach 0309, and mere distance is no obstacle.
  await pointAt(at('0311'));
  expect(await page.locator('.route .refused').count()).toBe(1);
  expect(await page.locator('.route circle').count()).toBe(0);

  expect(await text(page, 'standing')).toMatch(/If it ended now.*victory for NATO/);
  for (const id of ['goals', 'legend']) await page.click(`#${id} summary`);
  expect(await text(page, 'goals')).toMatch(/at least 5 Pact blocks in the depot[^]*One level/);
  await expect.poll(() => text(page, 'legend')).toMatch(/Rifle squad \(NATO\)\s+Hidden enemy/);
  expect(await page.locator('.goal-places circle').count()).toBe(1);
});

test('a light weapon at a tank has no effect, before the shot and after it', async () => {
  const blocks = { '0303': 'nato rifle-squad', '0306': 'pact t-72' };
  const state = town.play(town.position({ blocks }), 'activate 0303');
  // Dice with which the squad wins the duel, which is when a die could be red.
  const seed = [...Array(50).keys()].find((one) => {
    const rng = createRng(String(one));
    const fire = { type: 'fire', place: town.place(state, '0306'), weapon: 'light' } as const;
    const fired = fulda.applyAction(state, fire, rng);
    const { events } = fulda.applyAction(fired, { type: 'decline' }, rng);
    return events.some((event) => event.type === 'duel' && event.margin > 0);
  });
  expect(seed).toBeDefined();
  const page = await resume(await open(seed), fulda, state, 'person');
  await clickOn(spot(page, town.place(state, '0306')));
  expect(await page.innerText('#odds .warning')).toMatch(/^No effect/);
  await page.locator('#choices button', { hasText: /light/ }).click();
  await press(page, 'Cover the screen');
  await page.click('#curtain button');
  await press(page, /^Stand/);
  expect(await page.innerText('#dice .warning')).toMatch(/^No effect.*light weapon/);
  await keepPicture(page, 'no-effect');
  expect(await page.locator('.die').first().getAttribute('class')).toBe('die');
});

test("Fulda's set-up names the block being placed, and counts those left", async () => {
  const rng = createRng(1);
  let state = fulda.createGame(fulda.scenarios[0], { setUp: 'printed' }, rng);
  while (fulda.legalActions(state)[0].type !== 'deploy')
    state = fulda.applyAction(state, fulda.legalActions(state)[0], rng);
  const page = await start(fulda, state);
  const left = async () => Number(/(\d+) blocks/.exec(await text(page, 'decision'))[1]);
  expect(await text(page, 'decision')).toContain('Platoon leader');
  const before = await left();
  await keepPicture(page, 'set-up');
  await clickOn(spot(page, fulda.legalActions(state)[0].place));
  expect(await left()).toBe(before - 1);
});

test('the French page has French scenarios, labels, warnings, suggestions and errors', async () => {
  const page = await open(1, NEVER);
  await page.selectOption('#language', 'fr');
  expect(await text(page, 'briefing')).toContain('Une bataille imaginaire');
  await page.click('#start');
  expect(await text(page, 'title')).toContain('Les ponts de Valmerenne');
  expect(await page.textContent('#board svg')).toContain('Pont nord');

  const hexagons = [...DUEL_M44.board.hexagons, { row: 0, col: 0, terrain: { name: 'lava' } }];
  const en = { name: 'Prose', rules: 'The Night Attack rules apply.' };
  const file = { ...DUEL_M44, board: { ...DUEL_M44.board, hexagons }, text: { en } };
  await drop(page, 'prose.m44', JSON.stringify(file));
  await expect.poll(() => text(page, 'warnings')).toContain('est inconnue');
  expect(await page.innerText('#suggestions .hint')).toMatch(/nuit|nocturne/i);
  await drop(page, 'bad.m44', '{"game_info": ');
  await expect.poll(() => text(page, 'problem')).toContain('ligne 1');
});
