import { describe, expect, test } from 'vitest';
import { createRng, memoir44 } from '../../../../src/index.js';
import { orderable, words } from '../../commands.js';
import { eventsOf, hex, options, play, unitOn } from '../../position.js';
import { refusalOf } from '../../skirmish.js';
import { codeOf, form, front, offeredTo, order, ordering, rush, RUSH, turnAfter } from './rush.js';

const starts = (state) => offeredTo(state, 'start-rush');
const joins = (state) => offeredTo(state, 'join-rush');

describe('who may rush', () => {
  test('adjacent Soviet infantry, and only with the rule on', () => {
    expect(starts(ordering('attack-centre', 'F3 G3 I3'))).toBe('F3 G3');
    const off = { ...front('attack-centre', 'F3 G3'), houseRules: [] };
    expect(starts(play(off, 'play-card attack-centre'))).toBe('');
  });

  test.each([
    ['allies infantry 3', undefined],
    ['allies engineers', undefined],
    ['allies cavalry', undefined],
    ['allies infantry 2', 'too-weak-to-rush'],
    ['allies armour', 'not-soviet-infantry'],
    ['allies infantry nation=pl', 'not-soviet-infantry'],
    ['axis infantry nation=ru', 'not-your-unit'],
  ])('%s: %s', (unit, code) => {
    const state = ordering('attack-centre', 'F3', { units: { G3: unit } });
    expect(codeOf(state, 'start-rush', 'G3')).toBe(code);
    expect(codeOf(state, 'start-rush', 'F3')).toBe(code && 'no-rush-line');
  });

  test("a unit's own nation counts in an army of another", () => {
    const units = { F3: 'allies infantry nation=ru', G3: 'allies infantry nation=ru' };
    expect(starts(ordering('attack-centre', 'H3', { units, nations: {} }))).toBe('F3 G3');
  });

  test('a unit that has an order takes no part', () => {
    const state = play(ordering('attack-centre', 'E3 F3 G3 H3'), 'order F3');
    expect([starts(state), codeOf(state, 'start-rush', 'F3')]).toEqual([
      'G3 H3',
      'already-ordered',
    ]);
  });
});

describe('forming the line', () => {
  const begun = form(ordering('attack-centre', 'E3 F3 G3 H3 f4 I5'), 'F3');

  test('units join one at a time, next to any unit of the line', () => {
    expect(options(begun).sort()).toEqual(['join-rush E3', 'join-rush G3', 'join-rush f4']);
    expect(joins(play(begun, 'join-rush G3'))).toBe('E3 H3 f4');
  });

  test.each([
    ['join-rush', 'H3', 'not-next-to-rush'],
    ['join-rush', 'F3', 'already-in-rush'],
    ['join-rush', 99, 'no-such-unit'],
    ['order-rush', undefined, 'rush-too-short'],
    ['order', 'I5', 'not-now'],
    ['start-rush', 'H3', 'not-now'],
    ['end-orders', undefined, 'not-now'],
  ])('%s %s is refused: %s', (type, unit, code) => {
    expect(codeOf(begun, type, unit)).toBe(code);
  });

  test('the units get their orders together, and the events name the rule', () => {
    const state = play(begun, 'join-rush G3', 'order-rush');
    expect(eventsOf(state, 'ordered').map((event) => event.hex)).toEqual(
      ['F3', 'G3'].map((name) => hex(state, name)),
    );
    expect(eventsOf(state, 'rule-applied')).toMatchObject([
      { rule: RUSH, effect: 'rush-ordered', value: 2 },
    ]);
  });

  test('a game saved meanwhile goes on', () => {
    expect(options(memoir44.load(memoir44.save(begun)))).toEqual(options(begun));
  });
});

describe('two units to an order', () => {
  test.each([
    ['E3 F3', 2],
    ['E3 F3 G3', 1],
    ['E3 F3 G3 H3', 1],
    ['E3 F3 G3 H3 I3', 0],
    ['E3 F3 G3 H3 I3 e4', 0],
  ])('with Attack, a rush of %s leaves %i orders', (line, left) => {
    let state = order(ordering('attack-centre', `${line} E7 G7 I7`), line);
    for (; orderable(state); left--) state = play(state, `order ${words(orderable(state))[0]}`);
    expect(left).toBe(0);
  });

  test.each([
    ['recon-centre', 2],
    ['probe-centre', 4],
    ['attack-centre', 6],
    ['move-out', 8],
    ['direct-from-hq', 8],
    ['assault-centre', 9],
    ['infantry-assault centre', 9],
    ['their-finest-hour: infantry', 2],
    ['their-finest-hour: star', 2],
    ['their-finest-hour: armour', 0],
    ['behind-enemy-lines', 2],
    ['armor-assault', 0],
    ['artillery-bombard', 0],
  ])('%s orders a rush of at most %i', (card, most) => {
    const units = { A1: 'allies armour', C1: 'allies artillery' };
    let state = ordering(card, 'E3 F3 G3 H3 I3 e4 f4 g4 h4', { units });
    for (let next; (next = options(state).find((line) => /^(start|join)-rush/.test(line)));) {
      state = play(state, next);
    }
    expect(state.orders).toHaveLength(most);
  });

  test('orders given before count', () => {
    const state = play(ordering('probe-centre', 'E3 F3 G3 G7'), 'order G7');
    expect(form(state, 'E3 F3').orders).toHaveLength(3);
  });

  test('a card that orders any one unit for want of its own orders a rush of two', () => {
    expect(form(ordering('armor-assault', 'E3 F3 G3'), 'E3 F3').orders).toHaveLength(2);
  });

  test('a card that cannot order infantry says so', () => {
    const state = ordering('armor-assault', 'E3 F3', { units: { A1: 'allies armour' } });
    expect(refusalOf(state, { type: 'start-rush', unit: 'E3' })).toMatchObject({
      code: 'wrong-unit',
      rule: RUSH,
    });
  });
});

describe('a line across two sections', () => {
  test('is ordered whole if more than half of it is in the section', () => {
    const state = rush('probe-left', 'C3 D3 E3', {});
    expect(state.orders).toHaveLength(3);
  });

  test('half is not enough', () => {
    const state = ordering('attack-left', 'C3 D3 E3 F3');
    expect([starts(state), codeOf(state, 'start-rush', 'E3')]).toEqual(['C3 D3', 'wrong-section']);
    expect(form(state, 'C3 D3 E3').orders).toHaveLength(3);
    expect(starts(ordering('attack-left', 'D3 E3'))).toBe('');
  });

  test('a unit on the section line is in the section', () => {
    expect(rush('probe-left', 'D3 d4 E3', {}).orders).toHaveLength(3);
  });

  test('a line may pass through a minority, but cannot end in one', () => {
    const state = form(ordering('attack-left', 'C3 D3 E3'), 'D3 E3');
    expect(options(state)).toEqual(['join-rush C3']);
    expect(refusalOf(state, { type: 'order-rush' })).toMatchObject({
      code: 'rush-outside-section',
      rule: RUSH,
    });
  });

  test('a unit is refused if the orders would run out before the majority was back', () => {
    const state = form(ordering('probe-left', 'B3 C3 D3 E3 F3'), 'D3 E3');
    expect([joins(state), codeOf(state, 'join-rush', 'F3')]).toEqual(['C3', 'rush-dead-end']);
  });

  test('two groups in the section may be joined by units outside it', () => {
    const line = 'D3 E3 e4 E5 D5 C5 B5';
    expect(rush('assault-left', line, {}).orders).toHaveLength(7);
    expect(starts(ordering('assault-left', 'D3 E3 e4 E5 D5 C5'))).toBe('C5 D5');
  });

  test('a card for both sections counts the units of both, and pays with the orders of both', () => {
    expect(rush('recon-in-force', 'C3 D3 E3 F3', {}).orders).toHaveLength(4);
  });

  test('but the section with the majority pays first', () => {
    const state = order(ordering('general-advance', 'B3 C3 D3 E3 B7 G7'), 'B3 C3 D3 E3');
    expect(orderable(state)).toBe('M1 G7');
  });

  test("a section whose orders are spent is no longer the card's", () => {
    const state = play(ordering('recon-in-force', 'D3 E3 B7'), 'order B7');
    expect([starts(state), codeOf(state, 'start-rush', 'D3')]).toEqual(['', 'no-orders-left']);
  });
});

describe('one rush to a section', () => {
  test('a second is refused there, and allowed in another', () => {
    const state = order(ordering('direct-from-hq', 'F3 G3 F7 G7 A3 B3'), 'F3 G3');
    expect([starts(state), codeOf(state, 'start-rush', 'F7')]).toEqual([
      'A3 B3',
      'section-has-rush',
    ]);
  });

  test.each([
    ['D3 E3', ''],
    ['D3 d4', 'F7 G7'],
    ['d4 E3', 'A7 B7'],
  ])('after a rush of %s, "%s" may start one', (line, others) => {
    expect(starts(order(ordering('direct-from-hq', `${line} A7 B7 F7 G7`), line))).toBe(others);
  });
});

describe('going on next turn', () => {
  /** The next Soviet orders, after a rush on row 3 and these losses. */
  function after(line, left, others = '') {
    const state = memoir44.clone(order(ordering('attack-centre', `${line} ${others}`), line));
    for (const name in left) unitOn(state, name).figures = left[name];
    return turnAfter(state, 'assault-centre');
  }

  test('takes 2 figures, where joining takes 3', () => {
    const state = after('F3 G3', { F3: 2, G3: 2, H3: 2 }, 'H3');
    expect([starts(state), codeOf(state, 'start-rush', 'H3')]).toEqual([
      'F3 G3',
      'too-weak-to-rush',
    ]);
  });

  test('the line is broken at a unit with 1 figure', () => {
    const state = after('E3 F3 G3 H3 I3', { G3: 1 });
    expect([starts(state), codeOf(state, 'start-rush', 'G3')]).toEqual([
      'E3 F3 H3 I3',
      'too-weak-to-rush',
    ]);
    expect(form(state, 'E3 F3').orders).toHaveLength(2);
  });

  test('a weak unit goes on only beside a unit of its old line; fresh ones may join', () => {
    const state = form(after('F3 G3', { G3: 2 }, 'H3'), 'H3 G3');
    expect([options(state), codeOf(state, 'order-rush')]).toEqual([
      ['join-rush F3'],
      'rush-broken',
    ]);
    expect(starts(after('F3 G3', { F3: 1, G3: 2 }, 'H3'))).toBe('');
  });

  test.each([
    [1, 'F3 f4'],
    [2, ''],
  ])('a unit left behind by a move of %i may go on if still adjacent', (hexes, able) => {
    const spec = { terrain: { e4: 'river' } };
    const state = memoir44.clone(
      rush('attack-centre', 'F3 G3', spec, `move-rush F3 north-west ${hexes}`),
    );
    unitOn(state, 'F3').figures = 2;
    expect(starts(turnAfter(state, 'assault-centre'))).toBe(able);
  });

  test('a turn without the rush ends it', () => {
    expect(starts(turnAfter(after('F3 G3', { G3: 2 }), 'assault-centre'))).toBe('');
  });

  test('two rushes that meet are not one line', () => {
    const both = order(order(ordering('direct-from-hq', 'C3 D3 E3 F3'), 'C3 D3'), 'E3 F3');
    const state = memoir44.clone(both);
    for (const name of ['C3', 'D3', 'E3']) unitOn(state, name).figures = name === 'C3' ? 1 : 2;
    expect(starts(turnAfter(state, 'move-out'))).toBe('E3 F3');
  });
});

describe('every legal line can be formed, and no other', () => {
  const AREA = words('C3 D3 E3 F3 c4 d4 e4 C5 D5 E5 c6 d6 e6 D7 E7');
  const isLeft = (name) => /^[a-d]/i.test(name);

  function legalLines(state, names, most) {
    const at = (name) => memoir44.hexCoordinates(state, hex(state, name));
    const touch = (a, b) => {
      const [rows, cols] = [Math.abs(at(a).row - at(b).row), Math.abs(at(a).col - at(b).col)];
      return rows <= 1 && rows + cols === 2;
    };
    const lines = [];
    for (let bits = 1; bits < 2 ** names.length; bits++) {
      const line = names.filter((_, i) => bits & (1 << i));
      const linked = new Set([line[0]]);
      for (const a of linked) for (const b of line) if (touch(a, b)) linked.add(b);
      const fits = line.length >= 2 && line.length <= most && linked.size === line.length;
      if (fits && line.filter(isLeft).length > line.length / 2) lines.push(line.sort().join());
    }
    return lines.sort();
  }

  /** The lines that the actions lead to. One that ends without orders is a dead end. */
  function formedLines(start) {
    const [seen, lines] = [new Set(), []];
    function visit(state, line) {
      const key = line.toSorted().join();
      if (seen.has(key)) return;
      seen.add(key);
      const all = options(state);
      if (line.length > 0 && (all.includes('order-rush') || state.orders.length > 0))
        lines.push(key);
      if (state.orders.length > 0) return;
      const next = options(state, line.length === 0 ? 'start-rush' : 'join-rush');
      if (line.length > 0) expect(next, `dead end at ${key}`).not.toEqual([]);
      for (const step of next) visit(play(state, step), [...line, step.split(' ')[1]]);
    }
    visit(start, []);
    return lines.sort();
  }

  test.each([
    ['recon-left', 2],
    ['probe-left', 4],
    ['attack-left', 6],
    ['assault-left', 99],
  ])('%s', (card, most) => {
    const rng = createRng(most);
    for (let run = 0; run < 5; run++) {
      const pool = [...AREA];
      const names = Array.from({ length: 8 }, () => pool.splice(rng.int(pool.length), 1)[0]);
      const state = ordering(card, names.join(' '));
      expect(formedLines(state)).toEqual(legalLines(state, names, most));
    }
  });
});
