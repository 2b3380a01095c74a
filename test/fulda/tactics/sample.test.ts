import { describe, expect, test } from 'vitest';
import { createRng } from '../../../src/core/rng.js';
import * as fulda from '../../../src/fulda/index.js';
import { fieldOf } from '../../../src/fulda/tactics/context.js';
import { NO_RULES } from '../../../src/fulda/tactics/rulebook.js';
import { lookEverywhere } from '../../../src/fulda/tactics/rules/contact.js';
import { blockOn, position } from '../position.js';
import { start } from './staging.js';

/** What a check of contact would still turn up. */
function overdue(state) {
  const copy = Object.assign(fulda.clone(state), { events: [] });
  lookEverywhere(fieldOf(NO_RULES, copy, createRng(1)));
  return copy.events;
}

const withoutScenario = (view) => ({ ...view, scenario: null });

describe('a sample puts on a hidden place', () => {
  /** The types that NATO's samples of a position put on each of some places. */
  function typesOn(state, ...names) {
    const view = fulda.playerView(state, 'nato');
    const { roster } = fulda.orderOfBattle(state);
    const rng = createRng(1985);
    const samples = Array.from({ length: 60 }, () => fulda.sampleState(view, rng));
    return names.map((name) =>
      [...new Set(samples.map((sample) => roster[blockOn(sample, name).id].type))].sort(),
    );
  }

  const blocks = { '0505': 'pact dummy', '0515': 'pact t-72' };

  test.each([
    ['a face-down counter', { blocks, counters: { '0508': 'ied down' } }],
    ["the viewer's hidden dummy", { blocks: { ...blocks, '0508': 'nato dummy' } }],
  ])('only a dummy, within 3 EP of %s', (_, spec) => {
    expect(typesOn(position(spec), '0505', '0515')).toEqual([['dummy'], ['t-72']]);
  });

  test('only a dummy, within 3 EP of an exit that its side does not know', () => {
    const state = position({
      blocks: { 1207: 'pact dummy', '0515': 'pact t-72' },
      undergrounds: { knownTo: ['nato'] },
    });
    expect(typesOn(state, '1207')).toEqual([['dummy']]);
  });

  test.each([
    ['4 EP from a face-down counter', { counters: { '0509': 'ied down' } }],
    ['near a face-up one', { counters: { '0508': 'ied' } }],
    ['with smoke in between', { counters: { '0508': 'ied down' }, smoke: ['0507'] }],
  ])('any block, %s', (_, spec) => {
    expect(typesOn(position({ blocks, ...spec }), '0505')).toEqual([['dummy', 't-72']]);
  });

  test('any block during the set-up, when nothing is in contact yet', () => {
    const state = position({ blocks, counters: { '0508': 'ied down' } });
    state.pending = [{ type: 'start-turn' }, { type: 'shift-counters', side: 'nato', shifted: [] }];
    expect(typesOn(state, '0505')).toEqual([['dummy', 't-72']]);
  });

  test('at night, a block without night vision at 3 EP, but only a dummy at 2', () => {
    const state = position({
      night: true,
      blocks: { '0205': 'pact dummy', '0705': 'pact t-72', '0515': 'pact t-80 night-vision' },
      counters: { '0207': 'ied down', '0708': 'ied down' },
    });
    const [near, far] = typesOn(state, '0205', '0705');
    expect(near).toEqual(['dummy']);
    expect(far).toContain('t-72');
    expect(far).not.toContain('t-80');
  });

  test('a vehicle, if the foot that would also fit is needed indoors', () => {
    const state = position({
      night: true,
      blocks: {
        '0204': 'pact command-post',
        '0210': 'pact logistics',
        '0216': 'pact t-72',
        1.1: 'pact dummy',
        1.2: 'pact leader night-vision',
        '1.1-roof': 'pact sniper night-vision',
        '0705': 'pact recon-team night-vision',
        '0710': 'pact engineers night-vision',
      },
      counters: { '0201': 'ied down', '0213': 'ied down' },
      sheet: { ground: { '0705': 's', '0710': 's' } },
    });
    for (const types of typesOn(state, '0204', '0210', '0216'))
      expect(types).toEqual(['command-post', 'logistics', 't-72']);
  });

  test('some block, even where play could have left none', () => {
    const state = position({ blocks: { '0505': 'pact t-72' }, counters: { '0506': 'ied down' } });
    const view = fulda.playerView(state, 'nato');
    expect(fulda.playerView(fulda.sampleState(view, createRng(1)), 'nato')).toEqual(view);
  });
});

test.each([1, 2, 3, 4, 5, 6])(
  'in scenario %i, a sample fits its view and has no contact overdue',
  (number) => {
    const rng = createRng(`samples ${number}`);
    for (let seed = 0; seed < 4; seed++) {
      const state = fulda.clone(start(number, { setUp: 'ready-made' }, seed));
      for (let count = 0; count < 400 && !fulda.outcome(state); count++) {
        for (const side of count % 25 === 0 ? fulda.sides : []) {
          const view = fulda.playerView(state, side);
          const sample = fulda.sampleState(view, rng);
          expect(overdue(sample)).toEqual([]);
          expect(withoutScenario(fulda.playerView(sample, side))).toEqual(withoutScenario(view));
        }
        const legal = fulda.legalActions(state);
        const moves = legal.filter(({ type }) => type === 'move');
        const choice = moves.length > 0 && rng.int(4) > 0 ? moves : legal;
        fulda.step(state, choice[rng.int(choice.length)], rng);
      }
    }
  },
);
