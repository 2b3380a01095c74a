import { readFileSync } from 'node:fs';
import { produce } from 'immer';
import { expect, test } from 'vitest';
import { createRng, memoir44 } from '../../../src/index.js';
import { createMemoir44 } from '../../../src/memoir44/engine.js';
import { memoir44Words } from '../../../src/render/index.js';
import { CLUB_RULES, withClubPieces } from '../club/club.js';
import { scenarioOf } from '../position.js';

const read = (name) =>
  memoir44.parseScenario(
    readFileSync(new URL(`../../playthroughs/scenarios/${name}.json`, import.meta.url), 'utf8'),
  );

const overlord = scenarioOf({
  name: 'Overlord',
  board: 'overlord',
  terrain: { M7: 'town', C7: 'hill + bunker' },
  cards: { allies: 10, axis: 10 },
  specialRules: { overlord: true, commissar: 'allies', timeLimit: {}, night: {} },
  units: Object.fromEntries(
    ['C', 'M', 'W'].flatMap((col) => [
      [`${col}5`, 'allies armour'],
      [`${col}3`, 'allies infantry'],
      [`${col}7`, 'axis infantry'],
    ]),
  ),
});

const breakthrough = {
  ...memoir44.scenarios[0],
  name: 'Breakthrough deck',
  specialRules: { deck: 'breakthrough', bannedCards: [{ side: 'axis', cards: ['air-power'] }] },
};

const club = createMemoir44({ rules: [...memoir44.rules, ...CLUB_RULES] });

const GAMES = [
  ...[
    ...memoir44.scenarios,
    ...[1, 2, 3].map((n) => ({ ...read(`expansions-${n}`), name: `Add-ons ${n}` })),
  ],
  overlord,
  breakthrough,
]
  .map((scenario) => [scenario.name, memoir44, scenario])
  .concat([['Club rules', club, withClubPieces(memoir44.scenarios[0])]]);

const BROKEN = /undefined|null\b|NaN|\[object|\uFFFD| {2}| [.,]|\.\.|\b99\b|^[^\p{Lu}\d]/u;
const ENGLISH =
  /(?<!\p{L})(the|of|to|from|with|is|and|allies|infantry|armour|card|left|dice|flag|rule|hex)(?!\p{L})/iu;
const BAD_FRENCH = /'|[^\u00A0][:;]|(?<!\p{L})(de|à) les? /u;

const ACTIONS = 200;
const EVERY = 16;

test.each(GAMES)('%s: every answer is the same on a view, and has words', (_, game, scenario) => {
  const [en, fr] = ['en', 'fr'].map((language) => memoir44Words(language, { game }));
  const rng = createRng(15);
  const pick = (items) => items[rng.int(items.length)];
  const state = game.clone(game.createGame(scenario, { houseRules: 'all' }, rng));
  const faults = new Set();

  function checkWords(description) {
    const sent = JSON.parse(JSON.stringify(description));
    const [english, french] = [en.describe(sent), fr.describe(sent)];
    expect(english.length).toBeGreaterThan(1);
    expect(french.length).toBe(english.length);
    for (const line of [...english, ...french]) if (BROKEN.test(line)) faults.add(line);
    // A club's rule may have no French.
    if (game === club) return;
    for (const line of french) if (ENGLISH.test(line) || BAD_FRENCH.test(line)) faults.add(line);
  }

  for (let taken = 0; taken < ACTIONS && !state.outcome; taken++) {
    const before = JSON.stringify(state.pending);
    const viewer = pick(game.sides);
    const view = game.playerView(state, viewer);
    const decision = game.decision(view);
    expect(decision).toMatchObject({ kind: 'decision', side: game.toAct(state) });
    expect(game.decision(state)).toEqual(decision);
    checkWords(decision);
    if (taken % EVERY === 0) {
      const whole = JSON.stringify(state);
      const other = game.sampleState(view, rng);
      const [card, side] = [pick(game.cards), pick(game.sides)];
      const unit = pick(state.orders.length > 0 ? state.orders : [{}]).unit ?? pick(state.units).id;
      const hex = pick([...state.terrain.keys()].filter((at) => state.terrain[at].length > 0));
      for (const ask of [
        (position) => game.describeCard(position, card, side),
        (position) => game.describeUnit(position, unit),
        (position) => game.describeHex(position, hex, side),
        (position) => game.describeGoals(position, viewer),
      ]) {
        const answer = ask(view);
        expect([ask(state), ask(other)]).toEqual([answer, answer]);
        checkWords(answer);
      }
      const enemy = game.sides.find((own) => own !== viewer);
      expect(game.describeGoals(view, enemy).committed.filter((own) => own !== 'hidden')).toEqual(
        [],
      );
      expect(JSON.stringify(state)).toBe(whole);
    }
    expect(JSON.stringify(state.pending)).toBe(before);
    game.step(state, pick(game.legalActions(state)), rng);
  }

  for (const card of game.cards) checkWords(game.describeCard(state, card));
  for (const { id } of state.units) checkWords(game.describeUnit(state, id));
  expect([...faults]).toEqual([]);
});

test('the queries take a draft, and a view that came through JSON', () => {
  const state = memoir44.createGame(memoir44.scenarios[1], { houseRules: 'all' }, createRng(1));
  const view = memoir44.playerView(state, 'allies');
  const askAll = (position) => [
    memoir44.describeCard(position, 'barrage'),
    memoir44.describeUnit(position, 0),
    memoir44.describeHex(position, 40),
    memoir44.describeGoals(position, 'axis'),
    memoir44.decision(position),
  ];
  const expected = askAll(view);
  expect(askAll(JSON.parse(JSON.stringify(view)))).toEqual(expected);
  let fromDraft;
  produce(view, (draft) => void (fromDraft = askAll(draft)));
  expect(fromDraft).toEqual(expected);
});
