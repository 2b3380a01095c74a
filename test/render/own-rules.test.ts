import { describe, expect, test } from 'vitest';
import { MEMOIR44 } from '../../src/cli/games/memoir44.js';
import { createRng, memoir44 } from '../../src/index.js';
import { recovery } from '../../src/memoir44/all-rules.js';
import { createMemoir44, defineRule } from '../../src/memoir44/engine.js';
import { memoir44Words, renderMemoir44 } from '../../src/render/index.js';
import { boardText } from '../../src/render/memoir44/index.js';
import { CLUB_RULES, withClubPieces } from '../memoir44/club/club.js';
import { play, position } from '../memoir44/position.js';
import { parse } from './svg/xml.js';

const wordsOf = (game) => ['en', 'fr'].map((language) => memoir44Words(language, { game }));

function start(rules, changes = {}) {
  const game = createMemoir44({ rules });
  const scenario = game.parseScenario({ ...withClubPieces(game.scenarios[0]), ...changes });
  const rng = createRng(3);
  return { game, rng, state: game.createGame(scenario, { houseRules: 'all' }, rng) };
}

const DUEL = {
  units: [
    { hex: 'G5', side: 'allies', type: 'militia' },
    { hex: 'H5', side: 'axis', type: 'armour' },
  ],
  terrain: [{ hex: 'G5', kind: 'vineyard' }],
};

/** The same rules as a club would write them first, with no words or art. */
const BARE_RULES = CLUB_RULES.map(({ definition }) =>
  defineRule({ ...definition, words: undefined, art: undefined }),
);

test.each([
  ['with', CLUB_RULES, ['Dig in with Allied militia', 'Forced March', 'Marche forcée', 'milice']],
  ['without', BARE_RULES, ['Entrench: Allied militia', 'Forced march', 'Hitting back: choose']],
])("the club's rules, %s their words and art, are told and drawn in play", (_, rules, expected) => {
  const { game, rng, state: first } = start(rules);
  const state = game.clone(first);
  const said = new Set();
  for (let taken = 0; taken < 1500 && !state.outcome; taken++) {
    const view = game.playerView(state, game.toAct(state));
    const actions = game.legalActions(view);
    for (const words of wordsOf(game)) {
      const menu = actions.map((action) => words.action(view, action));
      expect(new Set(menu).size).toBe(menu.length);
      const log = view.events.map((event) => words.event(view, event));
      for (const text of [words.prompt(view), ...menu, ...log]) said.add(text);
    }
    if (taken % 250 === 0) {
      const svg = renderMemoir44(view, { game });
      parse(svg);
      expect(svg + boardText(view, { game })).not.toMatch(/undefined|NaN/);
    }
    game.step(state, actions[rng.int(actions.length)], rng);
  }
  const all = [...said].join('\n');
  expect(all).not.toMatch(/undefined|null\b|NaN|\[object/);
  for (const text of expected) expect(all).toContain(text);
});

describe("the club's words and art", () => {
  const { game, state } = start(CLUB_RULES, DUEL);
  const [en, fr] = wordsOf(game);
  const hitBack = { type: 'hit-back', unit: 0, target: 1 };

  test('French agrees with the gender of a noun', () => {
    expect(fr.event(state, { type: 'eliminated', unit: 0, hex: state.units[0].hex })).toBe(
      'La milice alliée en G5 est éliminée.',
    );
    expect(fr.terrain('vineyard')).toBe('Vigne');
  });

  test('a refusal has its French', () => {
    const refusal = { code: 'no-spades', reason: 'Only infantry digs in', rule: 'entrench' };
    expect(fr.refusal(refusal)).toBe('Seule l’infanterie se retranche');
    expect(en.refusal(refusal)).toBe('Only infantry digs in');
  });

  test('a rule with no French falls back on its title, its summary and its fields', () => {
    expect(en.action(state, hitBack)).toBe('Hit back at Axis armour on H5');
    expect(fr.action(state, hitBack)).toBe(
      'Hit back\u00A0: la milice alliée en G5, les blindés de l’Axe en H5',
    );
    expect(fr.houseRule({ id: 'hit-back', dice: 2 })).toEqual({
      title: 'Hitting back',
      summary: 'A unit that holds its hex in a close assault may battle back with 2 dice.',
    });
  });

  test('the symbols are drawn, and the badge only where it is earned', () => {
    const { units, terrain } = CLUB_RULES.find(({ id }) => id === 'militia').definition.art;
    const svg = renderMemoir44(state, { game });
    for (const art of [units.militia.paths[0].d, terrain.vineyard.colour, '>V</text>'])
      expect(svg).toContain(art);
    const open = start(CLUB_RULES, { ...DUEL, terrain: [] });
    expect(renderMemoir44(open.state, { game: open.game })).not.toContain('>V</text>');
    expect(boardText(state, { game })).toMatch(/\(mi\) militia[^]*Vi vineyard/);
  });

  test('pieces without symbols show the start of their names', () => {
    const bare = start(BARE_RULES, DUEL);
    expect(renderMemoir44(bare.state, { game: bare.game })).toMatch(/>Vin<[^]*>Mil</);
  });

  test('without the game, the error says to pass it', () => {
    expect(() => renderMemoir44(state)).toThrow(/needs the rule "[a-z-]+".*\{ game \}/);
    expect(() => memoir44Words('en').unit(state, 0)).toThrow('{ game }');
    expect(() => memoir44Words('en', { game: {} })).toThrow(/createMemoir44.*options\.game/);
  });
});

test('a summary follows the settings of a game in progress', () => {
  const game = createMemoir44({ rules: [recovery] });
  const houseRules = [{ id: 'recovery', dice: 5 }];
  const state = game.createGame(game.scenarios[0], { houseRules }, createRng(1));
  const [en, fr] = wordsOf(game);
  for (const rule of [houseRules[0], game.houseRulesOf(state)[0]]) {
    expect(en.houseRule(rule).summary).toContain('five dice');
    expect(fr.houseRule(rule).summary).toContain('cinq dés');
  }
  expect(() => fr.houseRule({ id: 'recovery', dise: 5 })).toThrow('Did you mean "dice"');
});

test("a rule that takes the id of a library rule gets none of that rule's words", () => {
  const game = createMemoir44({ rules: [defineRule({ id: 'cavalry', amend: () => ({}) })] });
  expect(wordsOf(game)[1].houseRule('cavalry')).toEqual({ title: 'cavalry', summary: '' });
});

test('the log, the odds and the terminal name the rules that change hits or escape the odds', () => {
  const amend = (below) => ({
    hits: (attack, faces) => below.hits(attack, faces) + 1,
    applyRoll: (attack, faces) => below.applyRoll(attack, faces),
  });
  const id = memoir44.defineRule({
    id: 'keen',
    title: 'Keen',
    words: { fr: { title: 'Zèle' } },
    amend,
  });
  const [en, fr] = wordsOf(undefined);
  const units = { G5: 'allies infantry', H5: 'axis infantry' };
  let state = play(position({ rules: [id], units }), 'play-card direct-from-hq', 'order G5');
  const attack = { type: 'attack', unit: 0, target: 1 };
  if (memoir44.checkAction(state, attack)) state = play(state, 'end-moves');
  const [odds] = memoir44.explainAction(state, attack);
  expect(en.oddsNotes(odds)).toEqual([
    'The odds count the hits as the rule "Keen" does.',
    'The odds leave out what the rule "Keen" does after the roll.',
  ]);
  expect(MEMOIR44.oddsText(state, attack)).toMatch(/%\. The odds count.*leave out/);

  const rng = createRng(1);
  state = memoir44.applyAction(state, attack, rng);
  if (!memoir44.checkAction(state, { type: 'decline' }) && state.pending.at(-1).type === 'ambush')
    state = memoir44.applyAction(state, { type: 'decline' }, rng);
  const event = state.events.find(({ type }) => type === 'attacked');
  expect(en.event(state, event)).toMatch(/hits? \[rule: Keen\], \d flag/);
  expect(fr.event(state, event)).toMatch(/touches? \[règle\u00A0: Zèle\]/);
});

test.each([
  [{ art: { units: { scout: { paths: [{ d: 'M0 0"/><b' }] } } } }, /path data.*art\.units\.scout/],
  [{ art: { badge: { when: () => true, colour: 'url(#a)' } } }, /a colour.*art\.badge\.colour/],
  [{ art: { units: { scout: { letters: '<b>' } } } }, /letters or digits/],
  [{ art: { units: { scoot: {} } } }, /Did you mean "scout"/],
  [{ words: { fr: { units: { scout: { name: 'éclaireur' } } } } }, /"gender" is missing/],
  [{ words: { en: { actions: { hide: () => 'hide' } } } }, /Unknown key "hide"/],
  [{ words: { de: {} } }, /Unknown key "de"/],
])('bad words and art are refused: %j', (given, message) => {
  const units = { scout: { class: 'infantry', figures: 2, moveAndBattle: 1, move: 2, dice: [1] } };
  expect(() => defineRule({ id: 'scouts', units, ...given })).toThrow(message);
});
