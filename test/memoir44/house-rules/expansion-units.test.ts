import { describe, expect, test } from 'vitest';
import { orderable, played } from '../commands.js';
import { airPosition, sortie } from '../expansions/air/air.js';
import { hitOn } from '../expansions/units/trials.js';
import { diceFor, explain, figuresOn, play, reach } from '../position.js';
import { command, diceByRange, skirmish } from '../skirmish.js';

describe('firepower', () => {
  const rules = ['firepower'];
  const INFANTRY = ['1 1 1', '2 1 1', '3 2 1', '3 2 1'];
  const ARTILLERY = ['2 2 1 1 1 1', '3 3 2 2 1 1'];
  const BIG_GUN = ['2 2 1 1 1 1 1 1', '3 3 2 2 1 1 1 1'];

  test.each([
    ['engineers', INFANTRY],
    ['anti-tank-team', INFANTRY],
    ['machine-gun-team', INFANTRY],
    ['mortar-team', INFANTRY.map((row) => `${row} 1`)],
    ['ski-troops', ['1 1', '2 1', '3 2']],
    ['cavalry', ['1 1', '2 1', '2 1', '2 1']],
    ['flame-tank', ['1 1 1', '2 2 2', '3 3 3']],
    ['mobile-artillery', ARTILLERY],
    ['rockets', ARTILLERY],
    ['heavy-anti-tank-gun', ['2 2 1 1', '2 2 2 2']],
    ['big-gun', BIG_GUN],
    ['sniper', ['1 1 1 1 1']],
    ['tiger', ['3 3 3']],
    ['destroyer', [BIG_GUN[1], BIG_GUN[1], BIG_GUN[1]]],
  ])('%s, from one figure up: %j', (type, rows) => {
    expect(rows.map((_, i) => diceByRange(type, 'infantry', { rules, left: i + 1 }))).toEqual(rows);
  });

  test.each([
    ['cavalry 1', 'G5', 1],
    ['cavalry 1', 'H5', 0],
    ['ski-troops 1', 'H5', 1],
  ])('the minimum die: %s against a town on %s rolls %i', (unit, to, dice) => {
    const units = { F5: `allies ${unit}`, [to]: 'axis infantry' };
    expect(diceFor(skirmish({ units, rules, terrain: { [to]: 'town' } }), 'F5', to)).toBe(dice);
  });

  test("a cross-hair's die comes after the table", () => {
    const units = { E5: 'allies big-gun 1', G5: 'axis infantry' };
    const state = command({ units, rules }, 'E5', 'attack E5 G5: infantry star');
    expect(diceFor(state, 'E5', 'G5')).toBe(3);
  });
});

describe('armour-classes', () => {
  const rules = ['armour-classes'];

  test.each([
    ['tiger', 4, 2, 'armour'],
    ['tiger 1', 4, 2, 'armour'],
    ['tiger 2', 2, 2, 'armour'],
    ['tiger armourClass=normal', 3, 2, 'armour grenade'],
    ['flame-tank', 3, 2, 'armour grenade'],
    ['flame-tank armourClass=light', 3, 3, 'armour grenade'],
    ['rockets', 2, 2, 'grenade'],
  ])('%s has %i figures, moves %i, and infantry hits it on %s', (unit, ...row) => {
    const state = skirmish({ units: { A5: `allies ${unit}` }, rules });
    const move = reach(state, 'A5').filter((at) => at.endsWith('5')).length;
    expect([figuresOn(state, 'A5'), move, hitOn('infantry', unit, { rules })]).toEqual(row);
  });

  test('a Tiger loses its second roll, and can be repaired', () => {
    const units = { F5: 'allies armour', G5: 'axis tiger' };
    const state = command({ units, rules }, 'F5', 'attack F5 G5: armour grenade star');
    expect(figuresOn(state, 'G5')).toBe(2);
    const spec = { units, rules, first: 'axis', left: { G5: 2 } };
    expect(orderable(played('medics-and-mechanics', spec))).toBe('G5');
  });

  test('with firepower too, a Tiger weakens as any armour does', () => {
    const dice = (left) =>
      diceByRange('tiger', 'infantry', { rules: [...rules, 'firepower'], left });
    expect([4, 2, 1].map(dice)).toEqual(['3 3 3', '2 2 2', '1 1 1']);
  });

  test.each([
    ['engineers', 'armour'],
    ['ski-troops', 'armour'],
    ['cavalry', 'armour'],
    ['machine-gun-team', 'armour'],
    ['sniper', ''],
    ['mortar-team', 'armour grenade'],
    ['big-gun', 'armour grenade'],
    ['rockets', 'armour grenade'],
    ['destroyer', 'armour grenade'],
    ['flame-tank', 'armour grenade'],
    ['anti-tank-team', 'armour grenade star'],
    ['heavy-anti-tank-gun', 'armour grenade star'],
  ])('%s hits heavy armour on "%s"', (attacker, faces) => {
    expect(hitOn(attacker, 'tiger', { rules })).toBe(faces);
  });

  test('mines hit heavy armour on armour and grenade', () => {
    const terrain = { G5: 'minefield owner=axis' };
    const state = skirmish({ units: { F5: 'allies tiger' }, terrain, rules });
    state.marks = { ...state.marks, 'mine-pool': [3] };
    const lines = ['play-card direct-from-hq', 'order F5', 'move F5 G5: armour grenade star'];
    expect(figuresOn(play(state, ...lines), 'G5')).toBe(2);
  });

  test.each([
    ['armour', 3],
    ['grenade', 3],
    ['star', 3],
    ['infantry', 4],
  ])("an aircraft's %s leaves heavy armour %i figures", (face, left) => {
    const start = airPosition({ units: { B5: 'axis tiger' }, rules });
    const state = play(sortie(start, 'p-40', ['A5', 'B5', 'C5']), `strafe B5 B5: ${face}`);
    expect(figuresOn(state, 'B5')).toBe(left);
  });

  test.each(['anti-tank-team', 'mortar-team'])('%s that has moved is plain infantry', (team) => {
    const units = { E5: `allies ${team}`, G5: 'axis tiger' };
    const state = command({ units, rules }, 'E5', 'move E5 F5');
    expect(explain(state, 'F5', 'G5').hitOn).toEqual(['armour']);
  });
});
