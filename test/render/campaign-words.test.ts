import { build } from 'esbuild';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { fuldaCampaign } from '../../src/fulda/campaign-game/index.js';
import { createRng, fulda } from '../../src/index.js';
import { fuldaCampaignWords, fuldaTableWords, fuldaWords } from '../../src/render/index.js';
import { scenarioOf, sitOut } from '../fulda/campaign-game/idle.js';

const { applyCampaignAction, createCampaign, factsToReport, judgeBattle } = fulda.campaign;
const NUMBERS = [1, 2, 3, 4, 5, 6];

/** The report in which every count is at its least, and no flag is set. */
const blankFacts = (scenario) => ({
  scenario,
  ...Object.fromEntries(factsToReport(scenario).map(({ name, min }) => [name, min ?? false])),
});
const report = (campaign, scenario, facts = {}) =>
  applyCampaignAction(campaign, { type: 'report', facts: { ...blankFacts(scenario), ...facts } });

describe('the campaign on the map', () => {
  const rng = createRng(1);
  const first = fuldaCampaign.createGame(scenarioOf('north'), { setUp: 'ready-made' }, rng);
  const stop = sitOut(first, 1, rng);
  const second = fuldaCampaign.applyAction(stop, { type: 'start-battle', scenario: 2 }, rng);
  const end = sitOut(stop, 2, rng);
  const [en, fr] = [fuldaCampaignWords('en'), fuldaCampaignWords('fr')];

  test('a stop tells the result and the carry-over', () => {
    expect(en.summary(stop)).toEqual([
      'Scenario 1, Lunch at Frankfurt: a marginal victory for NATO.',
      expect.stringMatching(/^Carried over: force Simonov .* turn 4, .* 3 or less\.$/),
    ]);
    expect(en.verdict(stop).at(-1)).toContain('a marginal victory for NATO');
    expect(fr.action(stop, { type: 'start-battle', scenario: 2 })).toBe(
      'Commencer le scénario 2, La Percée',
    );
    expect(en.prompt(fuldaCampaign.playerView(stop, 'pact'))).toBe('Waiting for NATO');
  });

  test('the last events tell the line and the final result', () => {
    expect(end.events.slice(-2).map((event) => fr.event(end, event))).toEqual([
      'L’OTAN remporte l’axe nord.',
      'Fin de la campagne\u00a0: victoire tactique décisive de l’OTAN.',
    ]);
    expect(en.prompt(end)).toBe('The campaign is over');
  });

  test("within a battle the words are the battle's", () => {
    const [action] = fuldaCampaign.legalActions(second);
    expect(fr.prompt(second)).toBe(fuldaWords('fr').prompt(second.battle));
    expect(fr.action(second, action)).toBe(fuldaWords('fr').action(second.battle, action));
    expect(fr.event(second, second.events[1])).toContain('l’impulsion Simonov est retardée');
  });

  test("only a bundled campaign's name is translated", () => {
    expect(fr.name(scenarioOf('grand'))).toBe('La grande campagne');
    expect(fr.name({ ...scenarioOf('grand'), name: 'Ours\x1b' })).toBe('Ours\uFFFD');
  });
});

describe('the facts to report', () => {
  test('have the ranges of the booklet', () => {
    const most = (number, wanted) => factsToReport(number).find(({ name }) => name === wanted).max;
    expect(most(2, 'objectivesControlledByPact')).toBe(2);
    expect(most(3, 'keyBuildingsControlledByNato')).toBe(3);
    expect(most(5, 'natoForcesRegrouped')).toBe(3);
    expect(factsToReport(4).map(({ type }) => type)).toEqual(['flag', 'flag', 'count', 'count']);
    expect(() => factsToReport(7)).toThrow('from 1 to 6');
  });

  test.each(NUMBERS)('of scenario %i make a report, and each has its own labels', (number) => {
    expect(judgeBattle(blankFacts(number)).lines.at(-1).code).toBe('result');
    const labels = factsToReport(number).flatMap(({ name }) =>
      ['en', 'fr'].map((language) => fuldaTableWords(language).fact(name)),
    );
    expect(new Set(labels).size).toBe(labels.length);
  });
});

describe('the table', () => {
  const [en, fr] = [fuldaTableWords('en'), fuldaTableWords('fr')];

  test('is prompted through a turn', () => {
    let campaign = createCampaign('grand');
    const said = [];
    for (const action of [
      { type: 'start-battle', scenario: 1 },
      { type: 'roll-event', side: 'pact', d10: 8 },
      { type: 'draw-card', side: 'pact', event: 'hull-failure' },
      { type: 'choose-subject', side: 'pact', candidates: [{ id: 'T-72', distance: 2 }] },
      { type: 'roll-event', side: 'nato', d10: 0 },
    ]) {
      said.push(`${en.prompt(campaign)} > ${en.action(action)}`);
      expect(`${fr.prompt(campaign)} ${fr.action(action)}`).not.toMatch(/undefined|NATO|Pact/);
      campaign = applyCampaignAction(campaign, action);
    }
    expect(said).toEqual([
      'Choose the next battle > Start scenario 1, Lunch at Frankfurt',
      "The Pact rolls a D10 for its event > Roll for the Pact's event (D10: 8)",
      expect.stringMatching(/^The Pact draws an event card.* > The Pact's card: hull failure$/),
      expect.stringMatching(/^The Pact lists its vehicles.* nearest enemy block > /),
      "NATO rolls a D10 for its event > Roll for NATO's event (D10: 0)",
    ]);
    expect(en.event('pact', campaign.battle.events.pact)).toBe(
      'The Pact rolled 8: hull failure, for T-72.',
    );
    expect(fr.prompt(campaign.battle)).toBe('Jouez le tour sur la carte');
    const refusal = fulda.campaign.checkCampaignAction(campaign, {
      type: 'start-battle',
      scenario: 3,
    });
    expect(fr.refusal(refusal)).toBe('Une bataille est encore en cours');
  });

  test("is given an event's numbers", () => {
    expect(en.eventTerms('chemical-alert')).toEqual([
      'Foot blocks spend at most 3 MP.',
      'Vehicles spend at most 6 MP.',
      'Blocks may react, but not act.',
    ]);
    expect(fr.eventTerms('prisoners-shot').at(-1)).toBe('Elle peut activer jusqu’à 7 blocs.');
    expect(en.eventTerms('on-plan')).toEqual(['No effect.']);
  });

  test('is told that a draw carries nothing over, and that a drawn line is a draw', () => {
    const drawn = report(createCampaign('north'), 1, { pactBlocksInDepot: 1 });
    expect(en.summary(drawn).at(-1)).toBe('Nothing is carried over from a draw.');
    expect(en.summary(report(drawn, 2, { pactBlocksInObjectives: 1 })).slice(-2)).toEqual([
      'The north line is drawn.',
      'The campaign ends in a tactical draw.',
    ]);
  });

  test.each([
    ['name', () => en.fact('constructor')],
    ['action.type', () => en.action({ type: 'move' })],
    ['action.event', () => en.action({ type: 'draw-card', side: 'nato', event: 'snow' })],
    ['position', () => en.prompt(null)],
    ['language', () => fuldaTableWords('de')],
  ])('refuses a bad %s', (place, misuse) => {
    expect(misuse).toThrow(expect.objectContaining({ code: 'invalid-argument', place }));
  });

  test("needs neither the map's words nor the tactical engine in its bundle", async () => {
    const { metafile } = await build({
      stdin: {
        contents: `export { fuldaTableWords } from './render/index.ts';
          export { campaign } from './fulda/index.ts';`,
        resolveDir: fileURLToPath(new URL('../../src', import.meta.url)),
      },
      bundle: true,
      format: 'esm',
      write: false,
      metafile: true,
    });
    const held = Object.entries(Object.values(metafile.outputs)[0].inputs)
      .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
      .map(([path]) => path);
    expect(held).toContain('src/render/campaign/fr/table.ts');
    const ofTheMap =
      /tactics|campaign-game|memoir44|data\/fulda\/(?!campaign)|render\/fulda\/(?!names|fr\/(verdict|grammar))/;
    expect(held.filter((path) => ofTheMap.test(path))).toEqual([]);
  });
});
