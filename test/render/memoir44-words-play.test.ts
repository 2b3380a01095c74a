import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createRng, memoir44 } from '../../src/index.js';
import { ENGLISH as BASE_ENGLISH } from '../../src/render/memoir44/en/index.js';
import { FRENCH as BASE_FRENCH } from '../../src/render/memoir44/fr/index.js';
import { RULE_WORDS } from '../../src/render/memoir44/rule-words.js';
import { memoir44Words } from '../../src/render/memoir44/words.js';

const [en, fr] = [memoir44Words('en'), memoir44Words('fr')];
const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');

const BROKEN =
  /undefined|null\b|NaN|\[object|\uFFFD| {2}| [.,]|^[^\p{Lu}+-]|^A side|^Un camp (?!ne |n’a )/u;
const HYPHENATED =
  /half-track|re-supply|semi-chenillé|porte-avions|anti-tank|machine-gun|cross-hair|counter-attack|(north|south)-(east|west)|contre-attaque|(nord|sud)-(est|ouest)|lance-flammes|par-dessus|tour-ci/gi;
const RAW_ID = /[a-z]-[a-z]|(rule|règle).?: [a-z]/;
const ENGLISH =
  /(?<!\p{L})(the|of|to|from|with|is|are|and|allied|axis|allies|infantry|armour|card|left|right|die|dice|flag|star|hit|rule|hex)(?!\p{L})/iu;
const BAD_FRENCH = /'|[^\u00A0][:;]|(?<!\p{L})([dl]e [aeiouéy](?!\d)|la [aeioué]|(de|à) les? )/u;

function faultsOf({ english, french }) {
  const isUnclean = (text) => BROKEN.test(text) || RAW_ID.test(text.replace(HYPHENATED, 'X'));
  return [
    ...[...english].filter(isUnclean),
    ...[...french].filter((text) => isUnclean(text) || ENGLISH.test(text) || BAD_FRENCH.test(text)),
  ];
}

function collector() {
  const [english, french] = [new Set(), new Set()];
  const say = (speak) => {
    english.add(speak(en));
    french.add(speak(fr));
  };
  return { english, french, say };
}

const scenarios = [
  ...memoir44.scenarios,
  ...[1, 2, 3].map((n) =>
    memoir44.parseScenario(read(`../playthroughs/scenarios/expansions-${n}.json`)),
  ),
];

test.each(scenarios)('$name: all that happens reads cleanly in both languages', (scenario) => {
  const texts = collector();
  const rng = createRng(7);
  const state = memoir44.clone(memoir44.createGame(scenario, { houseRules: 'all' }, rng));
  let earlier = [];
  for (let taken = 0; taken < 500 && !state.outcome; taken++) {
    const view = memoir44.playerView(state, memoir44.toAct(state));
    const actions = memoir44.legalActions(state);
    for (const position of [state, view]) {
      texts.say((words) => words.prompt(position));
      for (const event of position.events) texts.say((words) => words.event(position, event));
      for (const action of actions) texts.say((words) => words.action(position, action));
    }
    const menu = actions.map((action) => fr.action(view, action));
    expect(new Set(menu).size).toBe(menu.length);

    const refusal = memoir44.checkAction(view, earlier[rng.int(earlier.length || 1)]);
    if (refusal) texts.french.add(fr.refusal(refusal));
    earlier = actions;
    memoir44.step(state, actions[rng.int(actions.length)], rng);
  }
  expect(texts.french.size).toBeGreaterThan(100);
  expect(faultsOf(texts)).toEqual([]);
});

const PHRASES = [{ en: BASE_ENGLISH.base, fr: BASE_FRENCH.base }, ...Object.values(RULE_WORDS)];

/** The words of one kind that the base game and the rules have in French. */
const wordsOf = (kind) => [...new Set(PHRASES.flatMap(({ fr }) => Object.keys(fr[kind] ?? {})))];

function valueFor(effect) {
  if (effect.startsWith('dealt-to')) return 'barrage';
  return /^pile|half-chosen$|^takes-initiative$/.test(effect) ? 'left' : 2;
}

test('the rarest effects, rolls, losses and refusals read cleanly too', () => {
  const texts = collector();
  const state = memoir44.createGame(scenarios[0], {}, createRng(1));
  const [{ id: unit, hex, side }] = state.units;
  const tell = (fields) =>
    texts.say((words) => words.event(state, { unit, hex, side, rule: 'official', ...fields }));
  const [effects, purposes, causes] = ['effects', 'purposes', 'causes'].map(wordsOf);
  for (const effect of effects) tell({ type: 'rule-applied', effect, value: valueFor(effect) });
  for (const purpose of purposes) tell({ type: 'rolled', purpose, faces: ['star'] });
  for (const cause of causes) tell({ type: 'figures-lost', cause, figures: 1 });
  const count = effects.length + purposes.length + causes.length;
  expect([texts.english.size, texts.french.size]).toEqual([count, count]);

  for (const { id } of memoir44.rules) texts.say((words) => words.rule(id));
  for (const code of wordsOf('refusals'))
    texts.french.add(fr.refusal({ code, reason: 'the English' }));
  expect(faultsOf(texts)).toEqual([]);
});

test('every rule of the library has its words, with the same entries in both languages', () => {
  expect(Object.keys(RULE_WORDS).sort()).toEqual(memoir44.rules.map(({ id }) => id).sort());
  for (const words of PHRASES) {
    for (const kind of ['actions', 'prompts', 'effects', 'purposes', 'causes'])
      expect(Object.keys(words.en[kind] ?? {})).toEqual(Object.keys(words.fr[kind] ?? {}));
  }
});

test('every summary reads cleanly in French', () => {
  const french = memoir44.houseRules.map(({ id }) => fr.houseRule(id).summary);
  expect(faultsOf({ english: [], french })).toEqual([]);
});

test('the French summary follows each number that the English one follows', () => {
  let followed = 0;
  for (const { id, settings = {} } of memoir44.houseRules) {
    for (const [key, value] of Object.entries(settings)) {
      if (typeof value !== 'number') continue;
      const changes = (words) =>
        [value + 1, value - 1].map((other) => {
          try {
            return words.houseRule({ id, [key]: other }).summary !== words.houseRule(id).summary;
          } catch (error) {
            return error.code;
          }
        });
      expect(changes(fr), `${id}.${key}`).toEqual(changes(en));
      if (changes(en).includes(true)) followed++;
    }
  }
  expect(followed).toBeGreaterThan(15);
});

test("no house rule's French refusal has a figure in it, since a setting might change it", () => {
  const reasons = memoir44.houseRules.flatMap(({ id }) =>
    Object.values(RULE_WORDS[id].fr.refusals ?? {}),
  );
  expect(reasons.filter((reason) => /\d/.test(reason))).toEqual([]);
});
