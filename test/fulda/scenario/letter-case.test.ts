import { expect, test } from 'vitest';
import { createRng, fulda } from '../../../src/index.js';
import { place, position, sheetOf } from '../position.js';

/** Text that people choose, and the symbols of the ground. */
const KEPT = ['name', 'briefing', 'aboard', 'ground', '$schema'];

const recased = (value, change) =>
  JSON.parse(JSON.stringify(value), function (key, item) {
    if (KEPT.includes(key)) return key === 'ground' && Array.isArray(item) ? value.ground : item;
    return typeof item === 'string' ? change(item) : item;
  });
const CHANGES = [(text) => text.toUpperCase(), (text) => text.toLowerCase()];
const start = (scenario, options = {}) =>
  fulda.createGame(scenario, { setUp: 'ready-made', ...options }, createRng(1));

test.each(fulda.scenarios)('scenario $number is the same in any letter case', (scenario) => {
  const plain = start(scenario);
  for (const change of CHANGES) {
    const state = start(recased(scenario, change));
    expect(fulda.orderOfBattle(state)).toEqual(fulda.orderOfBattle(plain));
    expect({ ...state, scenario: null }).toEqual({ ...plain, scenario: null });
  }
});

test('so is a map', () => {
  const sheet = sheetOf({ walls: [{ along: '0508W' }] });
  const blocks = { '0503': 'nato rifle-squad' };
  const plain = fulda.townOf(position({ blocks, sheet }));
  for (const change of CHANGES) {
    const town = fulda.townOf(position({ blocks, maps: [recased(sheet, change)] }));
    expect([town.locations, town.links]).toEqual([plain.locations, plain.links]);
  }
});

test('so are the words in arguments', () => {
  const state = position({ blocks: { '0503': 'nato rifle-squad', '0508': 'pact leader' } });
  for (const name of ['A1.1-roof', 'A-under-B', 'A0503'])
    for (const change of CHANGES)
      expect(fulda.placeName(state, fulda.placeNamed(state, change(name)))).toBe(name);
  const duel = fulda.explainAttack(state, place(state, '0503'), place(state, '0508'), 'Light');
  expect(duel.attack[0]).toEqual({ kind: 'base', value: 4 });
  const carryOvers = [{ force: 'Morris', effect: 'Elite' }];
  expect(start(fulda.scenarios[0], { carryOvers }).carryOvers[0].effect).toBe('elite');
});

test("so is a campaign's file", () => {
  const file = {
    format: 'Hexfront-Fulda-Campaign',
    version: 1,
    scope: 'Grand',
    reports: [],
    battle: { scenario: 1, history: [{ type: 'Roll-Event', side: 'Pact', d10: 0 }] },
  };
  const text = JSON.stringify(file);
  const { loadCampaign } = fulda.campaign;
  expect(loadCampaign(text)).toEqual(loadCampaign(text.toLowerCase()));
});
