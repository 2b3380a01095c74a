import { describe, expect, test } from 'vitest';
import * as fulda from '../../../src/fulda/index.js';
import {
  activate,
  begin,
  blockOf,
  cellOf,
  forceId,
  idOf,
  nextTurn,
  offered,
  play,
  rolls,
  stage,
  suffer,
} from './staging.js';

const SQUAD = 'nato Morris rifle-squad';
const CARRIER = 'nato Mech m113';
const ENEMY = 'pact Lead motor-rifle-squad';

/** Morris is the force farthest from the commander, and the first M113 the vehicle nearest the enemy. */
function street(event = 'on-plan') {
  const state = stage(1, {
    'nato Mech m113#2': 'A1701',
    'nato Mech commander': 'A1702',
    'nato Mech leader': 'A1703',
    'nato Morris leader': 'A1708',
    [SQUAD]: 'A1711',
    [CARRIER]: 'A1713',
    [ENEMY]: 'A1712',
  });
  for (const label of [SQUAD, CARRIER, ENEMY]) blockOf(state, label).revealed = true;
  blockOf(state, 'nato Mech leader').osl = 3;
  return suffer(state, 'nato', event);
}

const mp = (state, label) =>
  Math.max(0, ...fulda.reachable(state, idOf(state, label)).map(({ cost }) => cost));
const may = (label, type) => (state) => offered(activate(state, label), type).length > 0;
const reacts = (label) => (state) => {
  const asked = fulda.clone(activate(play(state, { type: 'pass' }), ENEMY));
  const { id, place } = blockOf(asked, ENEMY);
  asked.pending.push({ type: 'opportunity', side: 'nato', place, block: id });
  return offered(asked, 'opportunity-fire').some(({ block }) => block === idOf(state, label));
};
const duel = (state, from, to) =>
  fulda.explainAttack(state, blockOf(state, from).place, blockOf(state, to).place, 'heavy');

const PROBES = {
  squadMp: (state) => mp(state, SQUAD),
  otherFootMp: (state) => mp(state, 'nato Mech leader'),
  carrierMp: (state) => mp(state, CARRIER),
  otherCarrierMp: (state) => mp(state, 'nato Mech m113#2'),
  squadFires: may(SQUAD, 'fire'),
  squadAssaults: may(SQUAD, 'assault'),
  squadReacts: reacts(SQUAD),
  carrierFires: may(CARRIER, 'fire'),
  carrierAssaults: may(CARRIER, 'assault'),
  carrierReacts: reacts(CARRIER),
  carrierAnswers: (state) => duel(state, ENEMY, CARRIER).answered,
  rallies: may('nato Mech leader', 'support'),
  activations: (state) => begin(state, 'Morris').camps.nato.impulse.left,
  commanderHelps: (state) =>
    offered(state, 'begin-impulse').some(
      (a) => a.withCommander && a.force === forceId(state, 'nato', 'Morris'),
    ),
  leaderHelps: (state) =>
    duel(state, SQUAD, ENEMY).attack.some(({ kind }) => kind === 'in-command'),
};

const USUAL = {
  ...Object.fromEntries(Object.keys(PROBES).map((name) => [name, true])),
  squadMp: 6,
  otherFootMp: 6,
  carrierMp: 12,
  otherCarrierMp: 12,
  activations: 5,
};

const probe = (state) =>
  Object.fromEntries(Object.entries(PROBES).map(([name, ask]) => [name, ask(state)]));

describe('an event', () => {
  const noActions = {
    squadFires: false,
    squadAssaults: false,
    carrierFires: false,
    carrierAssaults: false,
    rallies: false,
  };

  test.each([
    ['on-plan', {}],
    ['tank-killers', { carrierMp: 3, otherCarrierMp: 3 }],
    ['spetsnaz', { otherFootMp: 0, otherCarrierMp: 0 }],
    [
      'chemical-alert',
      { squadMp: 3, otherFootMp: 3, carrierMp: 6, otherCarrierMp: 6, ...noActions },
    ],
    ['casualty-evacuation', { rallies: false }],
    ['radio-jammed', { commanderHelps: false, leaderHelps: false }],
    ['briefing', { commanderHelps: false }],
    ['lapse', { activations: 3, commanderHelps: false }],
    ['turret-failure', { carrierFires: false, carrierReacts: false, carrierAnswers: false }],
    ['hull-failure', { carrierMp: 0, carrierAssaults: false }],
    ['friendly-fire', { squadFires: false }],
    ['incoming', { squadMp: 3 }],
    ['prisoners-shot', { activations: 7 }],
  ])('%s changes only %o', (event, changes) => {
    expect(probe(street(event))).toEqual({ ...USUAL, ...changes });
  });

  test("prisoners-shot takes the commander's bonus on top", () => {
    expect(
      begin(street('prisoners-shot'), 'Morris', { withCommander: true }).camps.nato.impulse.left,
    ).toBe(9);
  });

  test('support-unavailable cancels a request without using it up', () => {
    const state = street();
    state.camps.nato.requests = [{ kind: 'mortar', cell: cellOf(state, 'A1712'), caller: -1 }];
    expect(suffer(state, 'nato', 'support-unavailable').camps.nato).toMatchObject({
      requests: [],
      supportUsed: [],
    });
  });

  test("comes from each side's own table, and lasts one turn", () => {
    const { camps } = nextTurn(street('incoming'), rolls(4, 4));
    expect(fulda.sides.map((side) => camps[side].conditions.map(({ event }) => event))).toEqual([
      ['radio-jammed'],
      ['briefing'],
    ]);
  });
});

describe('the cards', () => {
  const ALL = [
    'support-diverted',
    'rear-area-scare',
    'resupply',
    'informer',
    'surge',
    'prepared-position',
  ];

  test.each([
    ['nato', 'support-diverted', ['support-unavailable'], []],
    ['nato', 'rear-area-scare', ['spetsnaz'], []],
    ['pact', 'rear-area-scare', ['tank-killers'], []],
    ['pact', 'surge', [], ['surge']],
  ])('%s draws %s: events %o, hand %o', (side, card, events, hand) => {
    const state = stage(1, {}, { side });
    state.camps[side].discards = ALL.filter((other) => other !== card);
    const camp = nextTurn(state, rolls(8, 0)).camps[side];
    expect([camp.conditions.map(({ event }) => event), camp.hand]).toEqual([events, hand]);
  });

  test('an empty deck is made again from the discards', () => {
    const state = stage(1);
    state.camps.nato.discards = ALL;
    expect(nextTurn(state, rolls(8, 0)).camps.nato.discards).toHaveLength(1);
  });

  const holding = (card, state = street()) => {
    state.camps.nato.hand = [card];
    return begin(state, 'Morris');
  };

  test('Surge adds 2 activations, only at the start, and not in a lapse', () => {
    const state = holding('surge');
    expect(play(state, { type: 'play-card', card: 'surge' }).camps.nato).toMatchObject({
      impulse: { left: 7 },
      hand: [],
    });
    const started = play(
      state,
      { type: 'activate', block: idOf(state, SQUAD) },
      { type: 'end-activation' },
    );
    expect(offered(started, 'play-card')).toEqual([]);
    expect(offered(holding('surge', street('lapse')), 'play-card')).toEqual([]);
  });

  test('Resupply gives 1 OSL to a block out of contact', () => {
    const before = street();
    blockOf(before, SQUAD).osl = 3;
    const state = holding('resupply', before);
    const plays = offered(state, 'play-card');
    expect(plays).toHaveLength(1);
    expect(blockOf(play(state, plays[0]), 'nato Mech leader').osl).toBe(4);
  });

  test('Informer reveals a block that nobody sees', () => {
    const state = holding('informer', stage(1, { [SQUAD]: 'A1701', [ENEMY]: 'B47.1' }));
    expect(blockOf(play(state, ...offered(state, 'play-card')), ENEMY).revealed).toBe(true);
  });

  test("Prepared position fortifies a foot block's place", () => {
    const state = holding('prepared-position', stage(1, { [SQUAD]: 'A1701', [CARRIER]: 'A1702' }));
    expect(play(state, ...offered(state, 'play-card')).fortified).toEqual([
      fulda.placeNamed(state, 'A1701'),
    ]);
  });
});
