import { describe, expect, test } from 'vitest';
import * as fulda from '../../../src/fulda/index.js';
import {
  blockFrom,
  countersOn,
  eventsOf,
  nameOf,
  options,
  oslOn,
  place,
  play,
  position as anyPosition,
} from '../position.js';
import * as staged from './staging.js';

const US = 'nato rifle-squad';
const WP = 'pact motor-rifle-squad';

/** Puts an event in force on the force of a block. */
function onForceOf(state, key, event) {
  const { side, force } = blockFrom(state, key);
  state.camps[side].conditions = [{ event, subject: force }];
  return state;
}

describe.each([
  [2, true],
  [1, false],
])('under revision %i, the booklet wins: %s', (revision, wins) => {
  const position = (given) => anyPosition({ ...given, revision });

  describe('counters on the path of a shot', () => {
    test('a sniper on A1704 fires at A1712, through population on A1708', () => {
      const start = staged.stage(
        2,
        { 'nato Tyler sniper': 'A1704', 'pact Simonov leader': 'A1712' },
        { revision },
      );
      const at = (name) => fulda.placeNamed(start, name);
      start.counters = [{ place: at('A1708'), kind: 'population', faceUp: false, burst: false }];
      const fire = { type: 'fire', place: at('A1712'), weapon: 'light' };
      const declared = staged.play(staged.activate(start, 'nato Tyler sniper'), fire);
      const end = staged.play(fulda.load(fulda.save(declared)), staged.DECLINE);
      expect(end.counters).toHaveLength(wins ? 0 : 1);
      expect(end.tally.population).toBe(wins ? 1 : 0);
    });

    // The target is a dummy, so that no duel is fought.
    const shoot = (from, firer, to, counters, { weapon = 'light', ...rest } = {}) => {
      const side = firer.split(' ')[0];
      const blocks = { [from]: firer, [to]: `${side === 'nato' ? 'pact' : 'nato'} dummy` };
      const start = position({ blocks, counters, side, ...rest });
      return play(start, `activate ${from}`, `fire ${to} ${weapon}`);
    };

    test.each([
      ['a sniper, past the target', '0503', 'nato sniper', '0509', '0511'],
      ['a sniper, on the target', '0503', 'nato sniper', '0509', '0509'],
      ['from a roof', '1.1-roof', US, '1010', '1008'],
      ['at a roof', '1010', US, '1.1-roof', '1006'],
      ["in the target's room", '1010', US, '1.2', '1.2'],
    ])('%s', (_, from, firer, to, at) => {
      const end = shoot(from, firer, to, { [at]: 'population down' });
      expect(countersOn(end, at)).toEqual(wins ? [] : ['population']);
      expect(end.tally.population).toBe(wins ? 1 : 0);
    });

    test('across a room of several zones', () => {
      const buildings = [{ number: 1, rooms: ['1003 / 1004-1007 / 1008'], apertures: '1003W' }];
      const end = shoot('1.1', US, '1.1c', { '1.1b': 'population' }, { sheet: { buildings } });
      expect(end.tally.population).toBe(wins ? 1 : 0);
    });

    test('toxic waste opens, an IED is only turned up, and the Pact pays nothing', () => {
      const counters = { '0508': 'toxic down', '0510': 'ied down', '0511': 'population down' };
      const end = shoot('0503', 'pact sniper', '0513', counters);
      expect(end.counters.map(({ kind, faceUp, burst }) => `${kind} ${faceUp} ${burst}`)).toEqual(
        wins
          ? ['toxic true true', 'ied true false']
          : ['toxic false false', 'ied false false', 'population false false'],
      );
      expect(end.tally.population).toBe(0);
    });

    test('a counter beside the path is safe', () => {
      const end = shoot('0503', 'nato sniper', '0511', { '0408': 'population down' });
      expect(end.counters).toMatchObject([{ faceUp: false }]);
    });

    test('a wall shelters no counter within the radius of a blast', () => {
      const end = shoot('0304', 'nato m1', '0904', { 1.1: 'population down' }, { weapon: 'heavy' });
      expect(end.tally.population).toBe(wins ? 1 : 0);
    });

    test('nor within that of an IED, which is charged to nobody', () => {
      const counters = { '0904': 'ied', 1.1: 'population down' };
      const start = position({ blocks: { '0905': US }, counters });
      const end = play(start, 'activate 0905', 'move 0904: 9');
      expect(countersOn(end, '1.1')).toEqual(wins ? [] : ['population']);
      expect(end.tally.population).toBe(0);
    });

    test("a charge hits the counters on its target's place", () => {
      const blocks = { '0503': 'nato engineers', '0504': 'pact truck revealed' };
      const start = position({ blocks, counters: { '0504': 'population' } });
      const end = play(start, 'activate 0503', 'charge 0504', 'decline');
      expect(end.tally.population).toBe(wins ? 1 : 0);
    });
  });

  describe('a cap of MP', () => {
    const killers = { side: 'pact', events: { pact: ['tank-killers'] } };
    const barricade = { counters: { '0504': 'barricade' } };

    test('under Tank killers, a T-72 has no 4 MP for a barricade, but 3 for trees', () => {
      const sheet = { ground: { '0502': 'T' } };
      const start = position({ blocks: { '0503': 'pact t-72' }, sheet, ...barricade, ...killers });
      const active = play(start, 'activate 0503');
      expect(options(active).includes('move 0504')).toBe(!wins);
      expect(options(active)).toContain('move 0502');
      const costs = fulda.reachable(start, blockFrom(start, '0503').id).map(({ cost }) => cost);
      expect(Math.max(...costs)).toBe(wins ? 3 : 4);
      const move = { type: 'move', to: place(start, '0504') };
      expect(fulda.checkAction(active, move)?.code).toBe(wins ? 'no-mp' : undefined);
    });

    test('under a chemical alert, a squad has no 4 MP for a ladder and a barricade', () => {
      const start = position({
        blocks: { 1103: US },
        counters: { '1.1-roof': 'barricade' },
        events: { nato: ['chemical-alert'] },
      });
      expect(options(play(start, 'activate 1103')).includes('move 1.1-roof')).toBe(!wins);
    });

    test('without a cap, a whole activation still buys one step', () => {
      const values = { fullMp: { vehicle: 3 }, actionMp: { vehicle: 3 } };
      const start = position({ blocks: { '0503': 'nato m1' }, values, ...barricade });
      expect(options(play(start, 'activate 0503'))).toContain('move 0504');
    });

    const facing = { '0503': 'pact t-72 revealed', '0504': `${US} revealed reacted` };

    test("it holds for an assault, in the odds of the state and of each side's view", () => {
      const start = position({ blocks: facing, ...barricade, ...killers });
      expect(options(play(start, 'activate 0503')).includes('assault 0504')).toBe(!wins);
      const [from, to] = [place(start, '0503'), place(start, '0504')];
      for (const seen of [start, ...fulda.sides.map((side) => fulda.playerView(start, side))])
        expect(fulda.explainAttack(seen, from, to, 'assault').refusal?.code).toBe(
          wins ? 'no-mp' : undefined,
        );
    });

    test('the enemy cannot tell whether Incoming has fallen on the attacker', () => {
      const start = onForceOf(position({ blocks: facing, ...barricade }), '0503', 'incoming');
      const view = fulda.playerView(start, 'nato');
      const odds = fulda.explainAttack(view, place(view, '0503'), place(view, '0504'), 'assault');
      expect([odds.refusal, odds.assumed.includes('assaults')]).toEqual([null, wins]);
    });

    test('it holds for a withdrawal', () => {
      const blocks = { '0503': 'nato m1', '0508': 'pact t-72' };
      const start = position({ blocks, events: killers.events });
      const offered = options(play(start, 'activate 0503', 'fire 0508 heavy'));
      expect(offered).toContain('withdraw 0511');
      expect(offered.includes('withdraw 0512')).toBe(!wins);
    });

    test('it holds for falling back', () => {
      const blocks = { '0502': 'nato m1 revealed', '0503': 'pact t-72 revealed reacted' };
      const start = position({ blocks, events: killers.events, ...barricade });
      const offered = options(play(start, 'activate 0502', 'assault 0503: 3 0'));
      expect(offered).toContain('fall-back 0403');
      expect(offered.includes('fall-back 0504')).toBe(!wins);
    });

    test('it holds for an advance, which the wreck of the defender makes cost 1 + 3 MP', () => {
      const blocks = { '0503': 'pact t-72 revealed', '0504': 'nato truck revealed reacted osl=1' };
      const end = play(position({ blocks, ...killers }), 'activate 0503', 'assault 0504: 9 0');
      expect(options(end)).toEqual(wins ? ['decline'] : ['advance', 'decline']);
      expect(fulda.checkAction(end, { type: 'advance' })?.code).toBe(wins ? 'no-mp' : undefined);
    });

    test.each([
      [[], true],
      [['move 0503'], true],
      [['move 0502', 'move 0503'], !wins],
    ])('a squad under Incoming counts the steps before its assault: %j', (moves, mayAdvance) => {
      // Each step costs 1 MP, and the advance 1 + 1 for the wreck.
      const from = `050${3 - moves.length}`;
      const blocks = { [from]: `${US} revealed`, '0504': 'pact truck revealed reacted osl=1' };
      const start = onForceOf(position({ blocks }), from, 'incoming');
      const won = play(start, `activate ${from}`, ...moves, 'assault 0504: 9 0');
      const loaded = fulda.load(fulda.save(won));
      expect(options(loaded).includes('advance')).toBe(mayAdvance);
      expect(play(loaded, 'decline').camps.nato.activation).toBeNull();
    });
  });

  describe('Spetsnaz: no movement within 8 EP of the commander on 0501', () => {
    const spetsnaz = (blocks, side = 'nato') =>
      position({
        blocks: { '0501': 'nato commander', ...blocks },
        events: { nato: ['spetsnaz'] },
        side,
      });

    test('no block falls back into them', () => {
      const start = spetsnaz(
        { '0510': `${US} revealed reacted`, '0511': `${WP} revealed` },
        'pact',
      );
      const beaten = play(start, 'activate 0511', 'assault 0510: 3 0');
      expect(options(beaten, 'fall-back').length).toBeGreaterThan(0);
      expect(options(beaten).includes('fall-back 0509')).toBe(!wins);
    });

    test('none mounts a vehicle there', () => {
      const start = spetsnaz({ '0509': 'nato m113', '0510': US });
      expect(options(play(start, 'activate 0510'), 'mount')).toEqual(wins ? [] : ['mount 0509']);
    });

    test('none dismounts from one', () => {
      const start = spetsnaz({ '0509': 'nato m113', rider: `${US} aboard=0509` });
      expect(options(play(start, 'activate rider')).includes('dismount 0510')).toBe(!wins);
    });
  });

  test('Surge does not lift the 7 activations of Prisoners shot', () => {
    const start = onForceOf(position({ blocks: { '0503': US } }), '0503', 'prisoners-shot');
    start.camps.nato.hand = ['surge'];
    const offered = options(play(start, 'begin-impulse First'), 'play-card');
    expect(offered).toEqual(wins ? [] : ['play-card surge']);
  });

  test("NATO's added barricades stay in the printed area when they are shifted", () => {
    const start = position({ blocks: {}, counters: { '0503': 'barricade down' } });
    const counters = { pool: {}, area: ['A0501-A0504'], shift: 3 };
    const scenario = fulda.parseScenario({ ...start.scenario, counters });
    const pending = [{ type: 'start-turn' }, { type: 'shift-counters', side: 'nato', shifted: [] }];
    const shifts = fulda.legalActions({ ...start, scenario, pending }).filter(({ to }) => to);
    const reached = shifts.map(({ to }) => nameOf(start, to));
    expect(reached).toContain('0504');
    expect(reached.includes('0505')).toBe(!wins);
  });

  test("a sniper's shot still endangers no block on its path", () => {
    const blocks = { '0503': 'nato sniper', '0506': US, '0509': 'pact dummy' };
    const end = play(position({ blocks }), 'activate 0503', 'fire 0509 light');
    expect(eventsOf(end, 'effect-test')).toEqual([]);
  });

  test('a force under friendly fire still answers a duel', () => {
    const blocks = { '0503': `${US} revealed`, '0508': `${WP} revealed reacted` };
    const start = onForceOf(position({ blocks }), '0508', 'friendly-fire');
    // 4 + 0 against 4 + 5: a veteran loses 2 OSL.
    expect(oslOn(play(start, 'activate 0503', 'fire 0508 light: 0 5'), '0503')).toBe(2);
  });
});
