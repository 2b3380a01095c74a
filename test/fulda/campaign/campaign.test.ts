import { expect, test } from 'vitest';
import {
  applyCampaignAction,
  campaignOutcome,
  checkCampaignAction,
  createCampaign,
  nextBattles,
} from '../../../src/fulda/campaign/index.js';
import { campaignAfter, report, thrown } from './table.js';

const start = (scenario) => ({ type: 'start-battle', scenario });
const all = (effect, ...forces) => forces.map((force) => ({ force, effect }));

test.each([
  ['north', '1 nato', 2, [{ force: 'Simonov', effect: 'delayed', fromTurn: 4, entersOn: 3 }]],
  ['north', '1 pact', 2, all('operational', 'Tyler')],
  ['north', '1 draw', 2, []],
  ['link', '3 nato', 4, all('elite', 'Anderson')],
  ['link', '3 pact', 4, all('operational', 'Anderson')],
  ['link', '3 draw', 4, []],
  ['south', '5 nato', 6, all('elite', 'Jackson', 'Carran')],
  ['south', '5 pact', 6, all('operational', 'Jackson', 'Carran')],
  ['south', '5 draw', 6, []],
])('on the %s line, "%s" carries over into scenario %i', (line, first, scenario, carryOvers) => {
  for (const campaign of [campaignAfter(line, first), campaignAfter('grand', first)]) {
    expect(nextBattles(campaign)).toEqual([{ line, scenario, carryOvers }]);
    expect(applyCampaignAction(campaign, start(scenario)).battle.carryOvers).toEqual(carryOvers);
  }
});

test.each([
  ['link', '', [3]],
  ['grand', '', [1, 3, 5]],
  ['grand', '3 nato, 4 pact', [1, 5]],
  ['grand', '5 nato, 6 nato, 3 pact', [4]],
  ['grand', '5 nato, 6 nato, 1 nato, 2 nato', [3]],
])('the %s campaign after "%s" goes on with %j', (scope, battles, scenarios) => {
  const campaign = campaignAfter(scope, battles);
  expect(nextBattles(campaign).map(({ scenario }) => scenario)).toEqual(scenarios);
  expect(campaignOutcome(campaign)).toBeNull();
});

test.each([
  ['north', '1 nato, 2 nato', 'nato', 'decisive'],
  ['north', '1 pact, 2 nato', 'nato', 'marginal'],
  ['north', '1 draw, 2 nato', 'nato', 'marginal'],
  ['link', '3 pact, 4 pact', 'pact', 'decisive'],
  ['south', '5 nato, 6 pact', 'pact', 'marginal'],
  ['south', '5 draw, 6 pact', 'pact', 'marginal'],
  ['north', '1 nato, 2 draw', null, 'draw'],
  ['north', '1 pact, 2 draw', null, 'draw'],
  ['north', '1 draw, 2 draw', null, 'draw'],
])('the small %s campaign "%s"', (line, battles, winner, level) => {
  expect(campaignOutcome(campaignAfter(line, battles))).toEqual({
    winner,
    level,
    scale: 'tactical',
    lines: [{ line, winner }],
  });
});

test.each([
  ['1 pact, 2 nato, 3 pact, 4 nato, 5 pact, 6 nato', 'nato', 'decisive', ['nato', 'nato', 'nato']],
  ['5 pact, 6 pact, 3 draw, 4 pact, 1 nato, 2 pact', 'pact', 'decisive', ['pact', 'pact', 'pact']],
  ['3 nato, 4 nato, 1 pact, 2 pact, 5 pact, 6 nato', 'nato', 'marginal', ['pact', 'nato', 'nato']],
  ['3 nato, 4 pact, 5 nato, 6 pact, 1 nato, 2 draw', 'pact', 'marginal', [null, 'pact', 'pact']],
  ['1 nato, 2 draw, 5 nato, 6 nato, 3 nato, 4 pact', null, 'draw', [null, 'pact', 'nato']],
])('the grand campaign "%s"', (battles, winner, level, winners) => {
  const lines = ['north', 'link', 'south'].map((line, index) => ({ line, winner: winners[index] }));
  expect(campaignOutcome(campaignAfter('grand', battles))).toEqual({
    winner,
    level,
    scale: 'strategic',
    lines,
  });
});

const fighting = applyCampaignAction(createCampaign('grand'), start(3));

test('a battle in progress is the only one, takes the actions, and can be abandoned', () => {
  expect(nextBattles(fighting)).toEqual([{ line: 'link', scenario: 3, carryOvers: [] }]);
  const rolled = applyCampaignAction(fighting, { type: 'roll-event', side: 'pact', d10: 4 });
  expect(rolled.battle.events.pact.event).toBe('tank-killers');
  expect(Object.isFrozen(rolled)).toBe(true);
  expect(rolled.results).toBe(fighting.results);
  expect(applyCampaignAction(rolled, { type: 'abandon-battle' })).toEqual(createCampaign('grand'));
});

test.each([
  ['malformed-action', createCampaign('grand'), 'report'],
  ['malformed-action', createCampaign('grand'), start(7)],
  ['wrong-scenario', createCampaign('grand'), start(2)],
  ['wrong-scenario', createCampaign('north'), report(3, 'nato')],
  ['wrong-scenario', campaignAfter('grand', '1 nato'), start(3)],
  ['wrong-scenario', campaignAfter('grand', '1 nato, 2 nato'), report(1, 'pact')],
  ['no-battle', createCampaign('grand'), { type: 'end-turn' }],
  ['no-battle', createCampaign('grand'), { type: 'abandon-battle' }],
  ['battle-in-progress', fighting, start(1)],
  ['not-now', fighting, report(3, 'nato')],
  ['game-over', campaignAfter('north', '1 nato, 2 nato'), start(1)],
])('the refusal %s, case %#', (code, campaign, action) => {
  const refusal = checkCampaignAction(campaign, action);
  expect(refusal.code).toBe(code);
  expect(thrown(() => applyCampaignAction(campaign, action))).toMatchObject({
    name: 'IllegalActionError',
    ...refusal,
  });
});

test.each([
  [() => createCampaign('nort'), /Did you mean "north"/],
  [() => nextBattles(null), /Expected a campaign/],
  [() => campaignOutcome(fighting.battle), /Expected a campaign/],
])('misuse %# is a clear error', (call, message) => {
  expect(thrown(call)).toMatchObject({
    code: 'invalid-argument',
    message: expect.stringMatching(message),
  });
});
