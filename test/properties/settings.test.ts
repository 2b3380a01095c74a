import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseRules, ruleTexts } from '../../src/cli/rule-text.js';
import { limitAt, parseOverrides, settingsByPath } from '../../src/core/rules/settings.js';
import { createRecorder, createRng, loadRecord, memoir44 } from '../../src/index.js';
import { replay, saveRecord } from '../../src/index.js';
import { WHOLE_CATALOGUE } from '../../src/memoir44/whole-game.js';
import { orOwnError, pick, settings } from './game-suite.js';
import { randomScenario } from './random-scenario.js';

// Other tests leave rules of their own among the known ones.
const { all, known } = WHOLE_CATALOGUE.contents.houseRules;
const RULES = all.map((id) => known.get(id));

/** A value within the limits, more often than not at one of their ends. */
function randomLike(usual, limit = ['ru', 'de', 'us', 'it'], rng) {
  if (Array.isArray(usual)) {
    const length = pick([0, 1, usual.length, usual.length, 12], rng);
    return Array.from({ length }, () => randomLike(usual[0], limit, rng));
  }
  if (typeof usual === 'boolean') return pick([false, true], rng);
  if (typeof usual === 'string') return pick(limit, rng);
  const [least, most] = limit;
  return pick([least, most, least + rng.int(most - least + 1)], rng);
}

/** Changes each setting in turn, and keeps the changes that the rule accepts. */
function randomSettings(rule, rng) {
  let kept = rule.settings ?? {};
  for (const [path, usual] of settingsByPath(kept)) {
    const tried = structuredClone(kept);
    const keys = path.split('.');
    const table = keys.slice(0, -1).reduce((above, key) => above[key], tried);
    table[keys.at(-1)] = randomLike(usual, limitAt(rule, path), rng);
    orOwnError(() => {
      parseOverrides(rule, tried, 'invalid-argument', rule.id);
      kept = tried;
    });
  }
  return { id: rule.id, ...kept };
}

test('every number has limits of its own', () => {
  const unlimited = RULES.flatMap((rule) =>
    settingsByPath(rule.settings ?? {})
      .filter(([path, usual]) => typeof [usual].flat()[0] === 'number' && !limitAt(rule, path))
      .map(([path]) => `${rule.id} ${path}`),
  );
  expect(unlimited).toEqual([]);
});

test('any accepted settings play, save, load and replay', () => {
  const property = fc.property(fc.noBias(fc.nat()), (seed) => {
    const chooser = createRng(`${seed} choices`);
    const houseRules = RULES.filter(() => chooser.int(4) > 0).map((rule) =>
      randomSettings(rule, chooser),
    );
    const rng = createRng(seed);
    const recorder = createRecorder(memoir44, randomScenario(seed), { houseRules }, rng);
    for (let i = 0; i < 300 && !memoir44.outcome(recorder.state); i++) {
      recorder.apply(pick(memoir44.legalActions(recorder.state), chooser), rng);
      if (chooser.int(30) > 0) continue;
      const text = memoir44.save(recorder.state);
      expect(memoir44.save(memoir44.load(text))).toBe(text);
    }
    const { state } = recorder;
    const replayed = replay(memoir44, loadRecord(memoir44, saveRecord(recorder.record())));
    expect(memoir44.save(replayed)).toBe(memoir44.save(state));
    expect(Object.keys(state.settings).length).toBeGreaterThan(5);
    expect(parseRules(ruleTexts(state)).settings).toEqual(state.settings);
  });
  fc.assert(property, settings(25));
});
