import { expect, test } from 'vitest';
import * as rules from '../../../src/memoir44/all-rules.js';
import { createMemoir44 } from '../../../src/memoir44/engine.js';
import { partsOf } from '../../../src/memoir44/rules/rule.js';
import { ALL_TERMS_CHECKS } from '../../../src/memoir44/scenario/terms-checks.js';
import { fault, ownFile } from './files.js';

test('the importer and the whole game check the same terms', () => {
  const ofRules = Object.values(rules).flatMap((rule) => partsOf(rule).checkTerms ?? []);
  expect(new Set(ofRules)).toEqual(new Set(ALL_TERMS_CHECKS));
});

test('an add-on checks its terms in a scenario that a game without it has parsed', () => {
  const shrinking = ownFile({ specialRules: { growingHand: { side: 'allies', cards: 2 } } });
  const scenario = createMemoir44({ rules: [] }).parseScenario(shrinking);
  expect(() => createMemoir44({ rules: [rules.growingHand] }).neededRules(scenario)).toThrow(
    fault('invalid-scenario', 'cannot grow', 'specialRules.growingHand.cards'),
  );
});
