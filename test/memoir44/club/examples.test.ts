import { beforeAll, describe, expect, test } from 'vitest';
import { createRng, memoir44 } from '../../../src/index.js';
import {
  diceFor,
  eventsOf,
  explain,
  figuresOn,
  hex,
  options,
  play,
  position,
  reach,
  terrainOn,
  unitOn,
} from '../position.js';
import { CLUB_RULES } from './club.js';

// The helpers play the whole game, which takes the same rules as any other.
beforeAll(() => CLUB_RULES.forEach((rule) => memoir44.defineRule(rule)));

const DUEL = { G5: 'allies infantry', H5: 'axis infantry' };

const ordered = (setUp, name = 'G5') =>
  play(position(setUp), 'play-card direct-from-hq', `order ${name}`);

describe('entrench', () => {
  const rules = ['entrench'];
  const units = { G5: 'allies infantry', I5: 'axis infantry' };

  test('infantry lays sandbags, and then neither moves nor battles', () => {
    const state = play(ordered({ rules, units }), 'entrench G5');
    expect(terrainOn(state, 'G5')).toEqual(['sandbags']);
    expect(eventsOf(state, 'terrain-added')[0].rule).toBe('entrench');
    expect(state.active).toBe('axis');
    expect(diceFor(state, 'I5', 'G5')).toBe(1);
  });

  test.each([
    ['no-spades', { units: { ...units, G5: 'allies armour' } }, []],
    ['no-soil', { units, terrain: { G5: 'sandbags' } }, []],
    ['no-time', { units }, ['move G5 F5']],
  ])('it is refused with %s, in the name of the rule', (code, setUp, lines) => {
    const state = play(ordered({ rules, ...setUp }), ...lines);
    expect(memoir44.checkAction(state, { type: 'entrench', unit: 0 })).toMatchObject({
      code,
      rule: 'entrench',
    });
  });

  test('it is not offered where the rule is off', () => {
    expect(options(ordered({ units }), 'entrench')).toEqual([]);
  });
});

describe('hit-back', () => {
  const assault = (faces, setUp = {}) =>
    play(ordered({ rules: ['hit-back'], units: DUEL, ...setUp }), `attack G5 H5: ${faces}`);

  test('the defender decides, and the one die is its own', () => {
    const asked = assault('infantry star star');
    expect([memoir44.toAct(asked), options(asked)]).toEqual([
      'axis',
      ['hit-back H5 G5', 'decline'],
    ]);
    const answered = play(memoir44.load(memoir44.save(asked)), 'hit-back H5 G5: grenade');
    expect(eventsOf(answered, 'attacked')).toMatchObject([{ side: 'axis', attacker: 1, hits: 1 }]);
    expect(figuresOn(answered, 'G5')).toBe(3);
  });

  test('its flag drives the attacker back', () => {
    const state = play(assault('star star star'), 'hit-back H5 G5: flag');
    expect([memoir44.toAct(state), options(state)]).toEqual([
      'allies',
      ['retreat f4', 'retreat g4'],
    ]);
  });

  test('the odds of the answer are those of one die', () => {
    const asked = assault('star star star');
    const [odds] = memoir44.explainAction(asked, memoir44.legalActions(asked)[0]);
    expect(odds).toMatchObject({ to: hex(asked, 'G5'), dice: 1, hitOdds: [1 / 2, 1 / 2] });
  });

  test('a unit that retreats, or dies, or is shot at from afar does not answer', () => {
    const fled = play(assault('flag star star'), 'retreat g6');
    const dead = assault('infantry star star', { left: { H5: 1 } });
    const far = play(
      ordered({ rules: ['hit-back'], units: { G5: 'allies infantry', I5: 'axis infantry' } }),
      'attack G5 I5: star star',
    );
    for (const state of [fled, dead, far]) expect(options(state, 'hit-back')).toEqual([]);
  });

  test('its setting gives more dice, and its summary follows', () => {
    const asked = assault('star star star', { rules: [{ id: 'hit-back', dice: 2 }] });
    expect(figuresOn(play(asked, 'hit-back H5 G5: grenade infantry'), 'G5')).toBe(2);
    expect(memoir44.houseRulesOf(asked)[0].summary).toContain('2 dice');
  });
});

describe('militia and vineyards', () => {
  const units = { G5: 'allies militia', H5: 'axis infantry' };

  test('a scenario that has them switches their rule on', () => {
    const state = position({ units });
    expect([state.houseRules, memoir44.neededRules(state.scenario)]).toEqual([
      ['militia'],
      ['militia'],
    ]);
    expect([unitOn(state, 'G5').figures, diceFor(state, 'G5', 'H5')]).toEqual([3, 2]);
  });

  test('a vineyard shelters, lends militia a die, and stops armour', () => {
    const state = position({ units, terrain: { G5: 'vineyard' } });
    expect([diceFor(state, 'G5', 'H5'), diceFor(state, 'H5', 'G5')]).toEqual([3, 2]);
    const tank = position({
      units: { A1: 'allies armour', M9: 'axis infantry' },
      terrain: { B1: 'vineyard', a2: 'vineyard' },
    });
    expect(reach(tank, 'A1').sort()).toEqual(['B1', 'a2']);
  });
});

describe('the club deck', () => {
  const rules = ['club-deck'];
  const count = (cards, wanted) => cards.filter((card) => card === wanted).length;
  const everyCard = ({ deck, players }) => [...deck, ...players.allies.hand, ...players.axis.hand];

  test('it has two Barrages and two Forced Marches, in a sample too', () => {
    const state = position({ rules, units: DUEL, hands: { axis: ['forced-march', 'barrage'] } });
    const view = memoir44.playerView(state, 'allies');
    expect(JSON.stringify(view)).not.toContain('forced-march');
    for (const cards of [state, memoir44.sampleState(view, createRng(1))].map(everyCard))
      expect([cards.length, count(cards, 'barrage'), count(cards, 'forced-march')]).toEqual([
        63, 2, 2,
      ]);
  });

  test('Forced March moves infantry 4 hexes, without a battle', () => {
    const units = { A5: 'allies infantry', A1: 'allies armour', F5: 'axis infantry' };
    const played = play(
      position({ rules, units, hands: { allies: ['forced-march'] } }),
      'play-card forced-march',
    );
    expect(options(played, 'order')).toEqual(['order A5']);
    const state = play(played, 'order A5');
    expect(play(state, 'move A5 E5').active).toBe('axis');
    expect(play(state, 'move A5 D5', 'end-moves').active).toBe('axis');
  });
});

describe('double grenades', () => {
  const rules = ['double-grenades'];

  test('the odds follow the rule, and name it', () => {
    const state = position({ rules, units: { G5: 'allies infantry', J5: 'axis infantry' } });
    // One die: two sides hit once, and the grenade twice.
    expect(explain(state, 'G5', 'J5')).toMatchObject({
      hitOdds: [3 / 6, 2 / 6, 1 / 6],
      hitRules: ['double-grenades'],
    });
  });

  test('the events name it only when a grenade falls', () => {
    const roll = (faces) => play(ordered({ rules, units: DUEL }), `attack G5 H5: ${faces}`);
    const doubled = roll('grenade infantry star');
    expect(eventsOf(doubled, 'attacked')).toMatchObject([{ hits: 3, hitRules: rules }]);
    expect(eventsOf(doubled, 'figures-lost')).toMatchObject([{ figures: 3, rule: rules[0] }]);
    expect(eventsOf(roll('infantry star star'), 'attacked')[0]).not.toHaveProperty('hitRules');
  });

  test('the odds say so when a rule deals its hits where they cannot follow', () => {
    const id = memoir44.defineRule({
      id: 'wounding-grenades',
      amend: (below, { wound }) => ({
        applyRoll(attack, faces) {
          below.applyRoll(attack, faces);
          if (faces.includes('grenade')) wound(attack.field, attack.target.unit, 1);
        },
      }),
    });
    expect(explain(position({ rules: [id], units: DUEL }), 'G5', 'H5').uncounted).toEqual([id]);
  });
});
