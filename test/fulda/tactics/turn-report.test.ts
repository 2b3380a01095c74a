import { describe, expect, test } from 'vitest';
import * as fulda from '../../../src/fulda/index.js';
import {
  activate,
  begin,
  blockOf,
  idOf,
  idsOf,
  nextTurn,
  offered,
  play,
  put,
  stage,
} from './staging.js';

const TURNS = [10, 15, 12, 8, 10, 12];

function ending(number, blocks, arrange = () => {}) {
  const state = stage(number, blocks, { turn: TURNS[number - 1] });
  arrange(state);
  return nextTurn(state).outcome;
}

const objectives =
  (side, ...names) =>
  (state) =>
    (state.camps[side].objectives = names);

const gather =
  (landmark, ...forces) =>
  (state) => {
    const zone = [...fulda.orderOfBattle(state).landmarks[landmark]];
    for (const id of forces.flatMap((force) => idsOf(state, force)))
      if (state.blocks[id].status === 'waiting') put(state, id, zone.pop());
  };

const NO_TANKS = Object.fromEntries([1, 2, 3].map((n) => [`pact Tank t-72#${n}`, 'eliminated']));
const RAIDED = {
  'pact Headquarters command-post': 'eliminated',
  'pact Supply logistics': 'eliminated',
};
const LEADER = 'pact Lead leader';

describe('the facts reported', () => {
  test.each(
    [
      [1, { 'pact dummy': 'A31.1' }, { pactBlocksInDepot: 0, pactTanksLeft: 3 }],
      [1, { 'pact Lead bmp-2': 'A3117', [LEADER]: 'in pact Lead bmp-2' }, { pactBlocksInDepot: 2 }],
      [
        1,
        { ...NO_TANKS, 'pact Tank commander': 'eliminated' },
        { pactTanksLeft: 0, pactCommanderEliminated: true },
      ],
      [
        2,
        { [LEADER]: 'R3.1', 'pact Second leader': 'R4.1' },
        { pactBlocksInObjectives: 1, objectivesControlledByPact: 1 },
        objectives('pact', 'R1', 'R3'),
      ],
      [
        3,
        {},
        {
          keyBuildingsControlledByNato: 3,
          pactBlocksNearWatchedBuildings: 0,
          natoCommanderEliminated: false,
        },
      ],
      [
        3,
        { [LEADER]: 'A15.1' },
        {
          keyBuildingsControlledByNato: 2,
          keyBuildingsControlledByPact: 1,
          pactBlocksInKeyBuildings: 1,
          pactBlocksNearWatchedBuildings: 1,
        },
      ],
      [
        3,
        { [LEADER]: 'A15.1', 'nato Wallace leader': 'A15.3' },
        { keyBuildingsControlledByPact: 0, pactBlocksInKeyBuildings: 1 },
      ],
      [
        4,
        { ...RAIDED, 'nato Caelan leader': 'escaped', 'nato dummy': 'A1701' },
        { commandPostEliminated: true, logisticsEliminated: true, natoBlocksLeftBehind: 0 },
      ],
      [
        4,
        {
          'nato Caelan leader': 'A1701',
          'nato Anderson leader': 'eliminated',
          'nato dummy': 'eliminated',
        },
        { commandPostEliminated: false, natoBlocksLeftBehind: 1, natoBlocksEliminated: 1 },
      ],
      [
        5,
        {},
        { natoForcesRegrouped: 2 },
        gather('regrouping', 'nato Jackson', 'nato Spike', 'nato Maddix'),
      ],
      [
        5,
        { 'nato Spike leader': 'eliminated', 'nato Maddix leader': 'eliminated' },
        { natoForcesRegrouped: 0, maddixBlocksEliminated: 1 },
        gather('regrouping', 'nato Spike'),
      ],
      [
        5,
        {},
        {
          pasternakInAttackBase: true,
          bogomolovInAttackBase: false,
          otherPactForceInAttackBase: true,
        },
        gather('attackBase', 'pact Pasternak', 'pact Recon'),
      ],
      [
        6,
        { 'nato Carran leader': 'B47.1', 'pact Tank t-64': 'eliminated' },
        { objectivesControlledByNato: 1, pactTanksEliminated: 1 },
        objectives('nato', 'B4', 'B47'),
      ],
      [
        6,
        {},
        { hagueViolations: 2, populationEliminatedByNato: 1 },
        (state) => (state.tally = { population: 1, protectedHits: 2 }),
      ],
    ].map(([number, blocks, facts, arrange]) => ({ number, blocks, facts, arrange })),
  )('in scenario $number: $facts', ({ number, blocks, facts, arrange }) => {
    expect(ending(number, blocks, arrange).facts).toMatchObject({ scenario: number, ...facts });
  });

  test('carry a small campaign to its result', () => {
    const { applyCampaignAction, campaignOutcome, createCampaign, nextBattles } = fulda.campaign;
    const report = (campaign, { facts }) =>
      applyCampaignAction(campaign, { type: 'report', facts });
    const campaign = report(createCampaign('link'), ending(3, {}));
    expect(nextBattles(campaign)).toMatchObject([
      { scenario: 4, carryOvers: [{ force: 'Anderson', effect: 'elite' }] },
    ]);
    expect(campaignOutcome(report(campaign, ending(4, RAIDED)))).toMatchObject({
      winner: 'nato',
      level: 'decisive',
    });
  });
});

describe('scenario 4', () => {
  const RAIDER = 'nato Caelan leader';

  test('a raider gets away only from an off-map end', () => {
    const state = stage(4, { [RAIDER]: 'A1701' });
    expect(offered(activate(state, RAIDER), 'exfiltrate')).toEqual([]);
    put(state, RAIDER, fulda.townOf(state).offMapEnds[0]);
    expect(blockOf(play(activate(state, RAIDER), { type: 'exfiltrate' }), RAIDER).status).toBe(
      'escaped',
    );
  });

  test('a dummy comes out of an exit for no activation, and moves in that turn only', () => {
    const before = begin(stage(4), 'Caelan');
    const call = { type: 'activate', block: idOf(before, 'nato dummy') };
    const called = play(before, call);
    const entries = offered(called, 'move');
    expect(entries.map(({ to }) => to)).toEqual(
      expect.arrayContaining(before.exits.filter(({ real }) => real).map(({ place }) => place)),
    );
    const out = play(called, entries[0]);
    expect(out.camps.nato.impulse.left).toBe(5);
    expect([...new Set(fulda.legalActions(out).map(({ type }) => type))]).toEqual([
      'move',
      'end-activation',
    ]);
    const later = begin(stage(4, { 'nato dummy': entries[0].to }), 'Caelan');
    expect(fulda.checkAction(later, call).code).toBe('not-in-play');
    expect(
      nextTurn(play(out, { type: 'end-activation' }, { type: 'end-impulse' })).blocks[call.block]
        .place,
    ).toBe(entries[0].to);
  });
});
