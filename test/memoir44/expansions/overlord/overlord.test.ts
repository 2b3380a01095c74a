import { describe, expect, test } from 'vitest';
import { createRng, memoir44 } from '../../../../src/index.js';
import { renderMemoir44 } from '../../../../src/render/memoir44/svg/index.js';
import {
  eventsOf,
  figuresOn,
  finishTurn,
  options,
  play,
  position,
  scenarioOf,
  unitOn,
  withHands,
} from '../../position.js';
import { understood } from '../../scenario/files.js';

// Row 5 has the even columns: A5 is 0, D5 is 6, E5 is 8, W5 is 44. i6 is (17, 3), and A1 is on row 8.
const FILLER = [
  'probe-right',
  'probe-right',
  'attack-right',
  'attack-right',
  'assault-right',
  'assault-right',
  'assault-centre',
  'assault-centre',
];
const infantry = (...hexes) => Object.fromEntries(hexes.map((hex) => [hex, 'allies infantry']));

const overlord = (
  hand,
  { units = infantry('A5'), special = {}, size = 8, axis = ['attack-centre'], ...rest } = {},
) =>
  position({
    board: 'overlord',
    specialRules: { overlord: true, ...special },
    cards: { allies: size, axis: 8 },
    units: { M9: 'axis infantry', ...units },
    hands: { allies: [...hand, ...FILLER].slice(0, size), axis },
    ...rest,
  });

const refused = (state, card, role) =>
  memoir44.checkAction(state, { type: 'deal-card', card, role })?.code;
const roleOf = memoir44.roleToAct;

/** Gives all the orders that the card at hand allows, and counts them. */
function orderAll(state) {
  let next = state;
  while (next.command?.card === state.command.card) next = play(next, options(next)[0]);
  return [next, next.orders.length - state.orders.length];
}

describe('the positions of the rule page', () => {
  test('1: a hand of 3 cannot all be played', () => {
    const state = play(
      overlord(['probe-left', 'probe-centre'], { size: 3 }),
      'deal-card probe-left left',
      'deal-card probe-centre centre',
    );
    expect(refused(state, 'probe-right', 'right')).toBe('not-now');
    expect(state.players.allies.hand).toEqual(['probe-right']);
  });

  test.each([
    [['probe-left left'], 8],
    [['probe-left left', 'probe-centre centre', 'probe-right right'], 7],
    [['recon-left left', 'probe-centre centre', 'probe-right right'], 8],
  ])('2: after %j the hand has %i cards', (deals, cards) => {
    const state = play(
      overlord(['probe-left', 'recon-left', 'probe-centre']),
      ...deals.map((deal) => `deal-card ${deal}`),
    );
    expect(finishTurn(state).players.allies.hand).toHaveLength(cards);
  });

  const twoCards = (more) =>
    play(
      overlord(['probe-left', 'attack-left'], more),
      'deal-card probe-left left',
      'deal-card attack-left left',
      'end-cards',
      'use-card left probe-left left',
    );

  test('3: two cards take different halves', () => {
    const state = twoCards({ units: infantry('A5', 'B5', 'C5', 'E5') });
    expect(options(state, 'order')).toEqual(['order A5', 'order B5', 'order C5']);
    expect(memoir44.checkAction(state, { type: 'order', unit: unitOn(state, 'E5').id })?.code).toBe(
      'wrong-half',
    );
    expect(options(play(state, 'end-orders'), 'order')).toEqual(['order E5']);
  });

  test.each(['move-out', 'general-advance'])('4: %s cannot join a Probe', (card) => {
    const state = play(overlord(['probe-centre', card]), 'deal-card probe-centre centre');
    expect(refused(state, card, 'centre')).toBe('general-is-busy');
    expect(refused(state, card, 'left')).toBeUndefined();
  });

  test('5: either general orders a unit on the line, but not both', () => {
    const state = play(
      overlord(['probe-left', 'probe-centre'], { units: infantry('i6', 'K5') }),
      'deal-card probe-left left',
      'deal-card probe-centre centre',
      'end-cards',
      'use-card left probe-left right',
    );
    const centre = (first) => play(state, first, 'use-card centre probe-centre left');
    expect(options(centre('end-orders'), 'order')).toEqual(['order i6', 'order K5']);
    expect(options(centre('order i6'), 'order')).toEqual(['order K5']);
    const moves = play(centre('order i6'), 'order K5');
    const mover = (name) => roleOf(moves, { type: 'move', unit: unitOn(moves, name).id });
    expect([roleOf(state), roleOf(moves), mover('i6'), mover('K5')]).toEqual([
      'left',
      'generals',
      'left',
      'centre',
    ]);
  });

  test('6: Their Finest Hour is played alone, with 4 dice for each general', () => {
    const state = overlord(['their-finest-hour', 'barrage']);
    expect(
      refused(play(state, 'deal-card barrage commander'), 'their-finest-hour', 'commander'),
    ).toBe('played-alone');
    const rolled = play(state, 'deal-card their-finest-hour commander: star flag flag flag');
    expect(options(rolled)).toEqual(['order A5', 'end-orders']);
    expect(finishTurn(rolled).discards).toEqual([]);
  });

  test('7: a blocked flag on initiative costs a figure', () => {
    const state = play(
      overlord([], { units: infantry('A1') }),
      'deal-card probe-right right',
      'end-cards',
      'roll-initiative left: flag',
    );
    expect(figuresOn(state, 'A1')).toBe(3);
  });

  test('8: a Counter-Attack repeats the facing general in the same columns', () => {
    const start = overlord(['counter-attack'], {
      first: 'axis',
      axis: ['attack-left', 'probe-centre'],
      units: infantry('V5', 'W5', 'X5', 'Y5', 'Z5'),
    });
    const turn = finishTurn(
      play(start, 'deal-card attack-left left', 'use-card left attack-left left'),
    );
    const state = play(turn, 'deal-card counter-attack right', 'end-cards');
    expect(options(state, 'order')).toEqual(['order W5', 'order X5', 'order Y5', 'order Z5']);
    expect(orderAll(state)[1]).toBe(3);
  });

  test('9: of three Probes under the chip, one is discarded', () => {
    const start = overlord(['probe-left', 'probe-left', 'probe-left'], {
      special: { commissar: 'allies' },
    });
    const waiting = play(
      start,
      ...Array(3).fill('commit-card probe-left'),
      'commit-card probe-right',
      'end-cards',
    );
    expect(memoir44.playerView(waiting, 'axis').players.allies.faceDown).toEqual(
      Array(4).fill('hidden'),
    );
    expect(options(waiting)).toEqual(['deal-card probe-left left']);
    const state = play(
      waiting,
      'deal-card probe-left left',
      'deal-card probe-left left',
      'end-cards',
    );
    expect(eventsOf(state, 'card-discarded')).toMatchObject([{ card: 'probe-left' }]);
    expect(state.players.allies.faceDown).toEqual(['probe-right']);
  });

  test('10: each card of the Marines orders one more', () => {
    const units = infantry('A5', 'B5', 'C5', 'D5', 'E5', 'F5', 'G5', 'H5', 'I5');
    const [next, probe] = orderAll(twoCards({ units, special: { marines: 'allies' } }));
    expect([probe, orderAll(next)[1]]).toEqual([3, 4]);
  });

  test('11: an Air Sortie joins a section card, and no tactic card', () => {
    const state = play(
      overlord(['probe-left', 'armor-assault'], { special: { airRules: {} } }),
      'deal-card air-sortie left',
    );
    expect(refused(state, 'probe-left', 'left')).toBeUndefined();
    expect(refused(state, 'armor-assault', 'left')).toBe('general-is-busy');
  });
});

test('General Advance orders two units in each half', () => {
  const state = play(
    overlord(['general-advance'], { units: infantry('A5', 'B5', 'C5', 'E5', 'K5') }),
    'deal-card general-advance left',
    'end-cards',
    'order A5',
    'order B5',
  );
  expect(options(state, 'order')).toEqual(['order E5']);
});

test.each([
  ['pincer-move', 2],
  ['recon-in-force', 2],
  ['general-advance', 4],
  ['infantry-assault', 4],
])('%s orders %i units of a full front', (card, count) => {
  const units = infantry('A5', 'B5', 'C5', 'D5', 'E5', 'F5', 'G5', 'H5', 'K5');
  const dealt = play(overlord([card], { units }), `deal-card ${card} left`, 'end-cards');
  const state = dealt.command ? dealt : play(dealt, `use-card left ${card} left`);
  expect(orderAll(state)[1]).toBe(count);
});

test('an optional swap goes to the role of the card that it stands for', () => {
  const cardSwaps = [{ cards: ['air-power'], as: 'artillery-bombard', optional: true }];
  const state = overlord(['air-power'], { special: { cardSwaps } });
  expect(options(state, 'deal-card air-power')).toEqual([
    'deal-card air-power commander',
    ...['left', 'centre', 'right'].map((role) => `deal-card air-power ${role} artillery-bombard`),
  ]);
});

test('the picture divides each front', () => {
  const halves = (state) =>
    renderMemoir44(state)
      .match(/d="([^"]*)"[^>]*"4 6"/)?.[1]
      .match(/M/g);
  expect(halves(overlord([]))).toHaveLength(3);
  expect(
    halves(position({ board: 'overlord', units: { ...infantry('A5'), M9: 'axis infantry' } })),
  ).toBeUndefined();
});

test('a fallback looks only at the front', () => {
  const units = { A5: 'allies infantry', K5: 'allies armour' };
  const state = play(
    overlord(['armor-assault'], { units }),
    'deal-card armor-assault left',
    'end-cards',
  );
  expect(options(state, 'order')).toEqual(['order A5']);
});

test('an air strike starts in its half, and earns no third card', () => {
  const units = { A5: 'allies infantry', A9: 'axis infantry', G9: 'axis infantry' };
  const start = overlord(['recon-left', 'probe-centre'], {
    units,
    special: { airStrikes: [{ side: 'allies' }] },
  });
  const state = play(
    start,
    'deal-card recon-left left',
    'deal-card probe-centre centre',
    'deal-card probe-right right',
    'use-card left recon-left right air-power',
  );
  expect(options(state, 'target')).toEqual(['target G9']);
  expect(finishTurn(state).players.allies.hand).toHaveLength(7);
});

test('an Ambush is replaced at once', () => {
  const start = overlord(['move-out'], {
    units: { A5: 'allies infantry', B5: 'axis infantry' },
    axis: ['ambush'],
  });
  const state = play(
    start,
    'deal-card move-out left',
    'end-cards',
    'order A5',
    'attack A5 B5',
    'ambush: star star star star star star',
  );
  const types = state.events.map(({ type }) => type);
  expect(types.indexOf('card-drawn')).toBeLessThan(
    state.events.findLastIndex((event) => 'faces' in event),
  );
  expect(state.players.axis.hand).toHaveLength(1);
});

test('each front may have an aircraft', () => {
  const start = overlord([], {
    special: { airRules: { sorties: { allies: 2 } } },
    units: infantry('K5'),
  });
  let state = play(start, 'deal-card air-sortie left', 'deal-card air-sortie centre', 'end-cards');
  for (const hex of ['A5', 'M1']) state = play(state, options(state, 'sortie')[0], `enter ${hex}`);
  expect(options(state, 'start-flight')).toEqual(['start-flight A5', 'start-flight M1']);
});

test('the field is set by the reader, needs its board, and is off without it', () => {
  expect(understood({ board: { type: 'OVERLORD' } }).specialRules).toEqual({ overlord: true });
  const units = { A5: 'allies infantry', M9: 'axis infantry' };
  const narrow = scenarioOf({ units, specialRules: { overlord: true } });
  expect(() => memoir44.createGame(narrow, {}, createRng(1))).toThrow('its own board');
  const stored = withHands(position({ board: 'overlord', units }), { allies: ['probe-left'] });
  expect(options(stored)).toEqual(['play-card probe-left']);
});

test('either side can tell from its view which role decides, and there is none without Overlord', () => {
  const units = { A5: 'allies infantry', b6: 'axis infantry', C5: 'allies infantry' };
  const start = overlord(['move-out'], { units });
  const orders = play(start, 'deal-card move-out left', 'end-cards');
  const retreat = play(orders, 'order C5', 'attack C5 b6: flag star star');
  // The Allies' left front is the right front of the Axis.
  for (const side of memoir44.sides) {
    const roles = [start, orders, retreat].map((state) => roleOf(memoir44.playerView(state, side)));
    expect(roles).toEqual(['commander', 'left', 'right']);
  }
  expect(roleOf(position({ board: 'overlord', units }))).toBeNull();
});
