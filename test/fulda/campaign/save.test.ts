import { expect, test } from 'vitest';
import { createRng } from '../../../src/core/rng.js';
import {
  applyCampaignAction,
  campaignOutcome,
  createCampaign,
  loadCampaign,
  nextBattles,
  saveCampaign,
} from '../../../src/fulda/campaign/index.js';
import { answer, campaignAfter, facts, report, thrown } from './table.js';

test('a grand campaign, followed turn by turn, loads as it was saved', () => {
  const rng = createRng(1985);
  let campaign = createCampaign('grand');
  for (let count = 0; campaignOutcome(campaign) === null; count++) {
    const { battle } = campaign;
    const action = !battle
      ? { type: 'start-battle', scenario: nextBattles(campaign).at(-1).scenario }
      : battle.steps[0].mayCounterAttack
        ? { type: 'counter-attack' }
        : answer(battle);
    campaign = applyCampaignAction(campaign, action, rng);
    if (count % 7 === 0) expect(loadCampaign(saveCampaign(campaign))).toEqual(campaign);
  }
  const loaded = loadCampaign(new TextEncoder().encode(saveCampaign(campaign)));
  expect(campaignOutcome(loaded)).toMatchObject({ winner: 'nato', level: 'decisive' });
  expect(Object.isFrozen(loaded.results[5].facts)).toBe(true);
});

test('the longest battle fits in a save', () => {
  let campaign = applyCampaignAction(campaignAfter('north', '1 nato'), {
    type: 'start-battle',
    scenario: 2,
  });
  // Every 8 draws a card that needs a subject, and keeps Simonov out.
  while (campaign.battle.steps[0].type !== 'report') {
    campaign = applyCampaignAction(campaign, answer(campaign.battle), { int: () => 8 });
  }
  expect(campaign.battle.history).toHaveLength(15 * 7 + 14 + 12);
  expect(loadCampaign(saveCampaign(campaign))).toEqual(campaign);
});

const ROLL = { type: 'roll-event', side: 'pact', d10: 0 };
const SAVE = {
  format: 'hexfront-fulda-campaign',
  version: 1,
  scope: 'north',
  reports: [facts(1)],
  battle: { scenario: 2, history: [ROLL] },
};

test('a save of version 1 loads, and is written back the same', () => {
  const campaign = loadCampaign(JSON.stringify(SAVE));
  expect(campaign.battle).toMatchObject({
    delayed: [{ force: 'Simonov' }],
    events: { pact: { event: 'lapse' } },
  });
  expect(JSON.parse(saveCampaign(campaign))).toEqual(SAVE);
});

const withHistory = (...history) => ({ battle: { scenario: 2, history } });
const TIE = {
  type: 'choose-subject',
  side: 'pact',
  candidates: ['A', 'B'].map((id) => ({ id, distance: 1 })),
};

test.each([
  [{ format: 'hexfront-memoir44-save' }, 'wrong-format', 'format'],
  [{ version: 2 }, 'newer-version', 'version'],
  [{ version: 0 }, 'invalid-save', 'version'],
  [{ scope: 'west' }, 'invalid-save', 'scope'],
  [{ scope: 'south' }, 'invalid-save', 'reports[0]'],
  [{ winner: 'pact' }, 'invalid-save', 'winner'],
  [{ reports: undefined }, 'invalid-save', 'reports'],
  [{ reports: [null] }, 'invalid-save', 'reports[0]'],
  [{ reports: [facts(1), facts(1)] }, 'invalid-save', 'reports[1]'],
  [{ reports: [facts(1, { pactTanksLeft: 0.5 })] }, 'invalid-save', 'reports[0].pactTanksLeft'],
  [{ reports: [] }, 'invalid-save', 'battle.scenario'],
  [{ reports: [facts(1), facts(2)] }, 'invalid-save', 'battle.scenario'],
  [{ battle: 2 }, 'invalid-save', 'battle'],
  [withHistory({ ...ROLL, d10: 10 }), 'invalid-save', 'battle.history[0].d10'],
  [withHistory({ ...ROLL, d10: undefined }), 'invalid-save', 'battle.history[0]'],
  [withHistory(ROLL, ROLL), 'invalid-save', 'battle.history[1]'],
  [withHistory(ROLL, TIE), 'invalid-save', 'battle.history[1]'],
  [withHistory({ type: 'abandon-battle' }), 'invalid-save', 'battle.history[0].type'],
  [withHistory(report(2, 'nato')), 'invalid-save', 'battle.history[0]'],
  [withHistory(...Array(201).fill(ROLL)), 'invalid-save', 'battle.history'],
])('damaged save %# is refused with its place', (damage, code, place) => {
  expect(thrown(() => loadCampaign(JSON.stringify({ ...SAVE, ...damage })))).toMatchObject({
    code,
    place,
  });
});

test.each([
  [JSON.stringify(SAVE).slice(0, -9), 'invalid-json'],
  ['[]', 'wrong-format'],
  [SAVE, 'invalid-argument'],
])('what is not a save, case %#, is refused', (text, code) => {
  expect(thrown(() => loadCampaign(text)).code).toBe(code);
});
