import { describe, expect, test } from 'vitest';
import { createRng, fulda, memoir44 } from '../../src/index.js';
import { SCENARIOS as campaigns } from '../../src/fulda/campaign-game/scenario.js';
import { ADD_ON_NEEDS } from '../../src/memoir44/scenario/add-ons.js';
import { fuldaWords, memoir44Words, messageWords } from '../../src/render/index.js';
import { RULE_WORDS } from '../../src/render/memoir44/rule-words.js';
import { hex, position, unitOn } from '../memoir44/position.js';

const [english, french] = [memoir44Words('en'), memoir44Words('fr')];
const units = { A1: 'axis infantry', E5: 'allies infantry' };
const battle = (options = {}, scenario = fulda.scenarios[0]) =>
  fulda.createGame(scenario, { setUp: 'ready-made', ...options }, createRng(1));
const firstBattle = (options, changes = {}) =>
  memoir44.createGame({ ...memoir44.scenarios[0], ...changes }, options, createRng(1));

/** The add-ons that only play a terrain or a piece, whose own description tells them. */
const MECHANICS = `slopes long-bridges fire-barriers mountain-ranges roads jungle wadis lakes piers
  cave-defence cave-tunnels cave-sealing ice minefields engineers sniping flame-tanks aces
  anti-tank-guns weapon-teams cross-hairs destroyers vehicles supply-vehicles tank-destroyers trains
  collapsible-boats barges amphibians heroic-leaders carriers`.split(/\s+/);

describe('special rules', () => {
  test.each(['en', 'fr'])('every other add-on has a sentence in %s', (language) => {
    const isTold = (id) => /^[^.]{30,}\.$/.test(RULE_WORDS[id][language].summary ?? '');
    const untold = Object.keys(ADD_ON_NEEDS).filter((id) => !isTold(id));
    expect(untold.sort()).toEqual(MECHANICS.toSorted());
  });

  test('the goals tell both halves of Blitz', () => {
    const state = firstBattle({}, { specialRules: { blitz: true } });
    const goals = memoir44.describeGoals(state, 'allies');
    expect(english.describe(goals).join('\n')).toMatch(
      /Slow armour: .*2 hexes.*\nAir strikes: .*Recon as Air Power/,
    );
    expect(french.describe(goals).join('\n')).toMatch(/Blindés lents.*2 hexagones/);
  });
});

describe('a refused move', () => {
  test('of a unit that is off the board', () => {
    const before = firstBattle({});
    const { id, hex: from, figures } = before.units[0];
    const state = firstBattle({ start: { losses: { [memoir44.hexName(before, from)]: figures } } });
    const move = memoir44.explainMove(state, id, from);
    expect(move).toMatchObject({ path: [from], refusal: { code: 'no-such-unit' }, cost: 0 });
    expect(english.describe(move)[1]).toBe('That unit is not on the board.');
  });

  test('to the unit’s own hex', () => {
    const state = position({ units });
    const move = memoir44.explainMove(state, unitOn(state, 'E5').id, hex(state, 'E5'));
    expect(english.describe(move)).toEqual(['No move to E5', 'That unit is there already.']);
    expect(french.describe(move)).toEqual([
      'Déplacement impossible en E5',
      'Cette unité s’y trouve déjà.',
    ]);
  });
});

describe('an aircraft', () => {
  const { units: ground } = memoir44.scenarios[0];
  const plane = { hex: ground[0].hex, side: 'axis', type: 'aircraft', model: 'zero' };
  const state = firstBattle({}, { units: [plane, ...ground.slice(1)] });
  const { id } = state.units.find(({ type }) => type === 'aircraft');

  test.each(['G5', 'A1'])('flies by its own actions, to %s too', (to) => {
    const move = memoir44.explainMove(state, id, hex(state, to));
    expect(english.describe(move)[1]).toMatch(/starts a flight/);
    expect(french.describe(move)[1]).toMatch(/commence un vol/);
  });

  test('in flight keeps a ground unit from stopping under it', () => {
    const flying = memoir44.clone(position({ units: { ...units, F5: 'axis aircraft' } }));
    const aircraft = unitOn(flying, 'F5');
    aircraft.marks = { ...aircraft.marks, airborne: true };
    flying.occupants[aircraft.hex] = -1;
    const move = memoir44.explainMove(flying, unitOn(flying, 'E5').id, aircraft.hex);
    expect(english.describe(move)[1]).toMatch(/pass through that hex, but not stop/);
  });

  test('tells its flight, and the missions of its model alone', () => {
    const unit = memoir44.describeUnit(state, id);
    const missions = unit.status.filter(({ type }) => type === 'mission');
    expect(missions.map(({ value }) => value)).toEqual(['strafing', 'kamikaze']);
    expect(english.describe(unit).join(' ')).toMatch(/Flies up to 4 hexes.*strafe up to 3 hexes/);
    expect(french.describe(unit).join(' ')).toMatch(/4 hexagones.*mitrailler/);
  });
});

test('a packed mortar team says that it can set up', () => {
  const state = position({ units: { ...units, G5: 'allies mortar-team' }, rules: ['mortars'] });
  const text = (name) =>
    english.describe(memoir44.describeUnit(state, unitOn(state, name).id)).join(' ');
  expect(text('G5')).toMatch(/may set them up/);
  expect(text('E5')).not.toMatch(/mortars/);
});

test.each([
  ['memoir44', memoir44, memoir44Words, () => position({ units })],
  ['fulda', fulda, fuldaWords, battle],
])('%s describes a hidden card', (_, game, words, start) => {
  const card = game.describeCard(game.playerView(start(), game.sides[0]), 'hidden');
  expect(card).toEqual({ kind: 'card', card: 'hidden' });
  expect(words('en').describe(card)).toEqual(['Hidden card', expect.stringMatching(/face down/)]);
  expect(words('fr').describe(card)).toEqual([
    'Carte cachée',
    expect.stringMatching(/face cachée/),
  ]);
});

test('Fulda offers a way underground only where undergrounds are played', () => {
  const hasWayDown = (scenario) => {
    const state = battle({}, scenario);
    return fulda
      .townOf(state)
      .accesses.some(({ surface }) =>
        fulda.describeHex(state, surface).neighbours.some(({ link }) => link === 'access'),
      );
  };
  expect(hasWayDown(fulda.scenarios[0])).toBe(false);
  expect(hasWayDown(fulda.scenarios.find(({ undergrounds }) => undergrounds))).toBe(true);
});

test('Fulda names the ground that puts a near place out of reach', () => {
  const state = battle();
  const { locations } = fulda.townOf(state);
  const { id } = state.blocks.find(({ side, place }) => side === 'nato' && place !== -1);
  const obstacles = locations
    .flatMap((_, place) => (place % 5 === 0 && fulda.explainMove(state, id, place).refusal) || [])
    .filter(({ code }) => code === 'no-mp')
    .map(({ obstacle }) => obstacle?.terrain);
  expect(obstacles).toContain(undefined);
  expect(obstacles).not.toContain('clear');
  expect(obstacles.some(Boolean)).toBe(true);
});

test('a campaign has a French name', () => {
  expect(messageWords('fr').scenario(campaigns[0])).toMatch(/^La petite campagne/);
  expect(messageWords('en').scenario(campaigns[0])).toBe('The north campaign');
});

test.each([
  [firstBattle, { hands: { allies: ['barrage', 'barrage'] } }, /aucune carte .*barrage/],
  [firstBattle, { hands: { allies: [] } }, /au moins/],
  [firstBattle, { losses: { Z99: 1 } }, /nom d’un hexagone/],
  [firstBattle, [], /liste/],
  [firstBattle, { hands: [] }, /liste/],
  [firstBattle, { losses: [] }, /liste/],
  [battle, { hands: { nato: ['surge', 'surge'] } }, /qu’une carte/],
  [battle, [], /liste/],
  [battle, { tally: [] }, /liste/],
])('a bad start is refused, in French too (%#)', (create, start, text) => {
  let message = '';
  try {
    create({ start });
  } catch (error) {
    message = messageWords('fr').error(error);
  }
  expect(message).toMatch(text);
  expect(message).not.toMatch(/anglais/);
});
