import { describe, expect, test } from 'vitest';
import { orderable, played, score } from '../../commands.js';
import { diceFor, eventsOf, explain, figuresOn, options, play, terrainOn } from '../../position.js';
import { attacks, command, refusalOf, skirmish, toBattle } from '../../skirmish.js';
import { hitOn } from './trials.js';

test.each([
  ['engineers', 'town', 3],
  ['engineers', 'hill + bunker', 3],
  ['engineers', 'sandbags', 3],
  ['flame-tank', 'town', 2],
  ['flame-tank', 'hill', 2],
  ['flame-tank', 'countryside', 3],
  ['armour', 'town', 1],
  ['infantry', 'town', 2],
])('in close assault, %s against %s rolls %i', (unit, G5, dice) => {
  const units = { F5: `allies ${unit}`, G5: 'axis infantry' };
  const others = { A1: 'allies engineers', B1: 'allies flame-tank' };
  const state = skirmish({ units: { ...units, ...others }, terrain: { G5 } });
  expect(diceFor(state, 'F5', 'G5')).toBe(dice);
});

test('a flame tank keeps the penalty of its own hex', () => {
  const units = { F5: 'allies flame-tank', G5: 'axis infantry' };
  expect(diceFor(skirmish({ units, terrain: { F5: 'town' } }), 'F5', 'G5')).toBe(1);
});

describe('engineers', () => {
  const units = { E5: 'allies engineers', G5: 'axis infantry', A1: 'allies infantry' };

  test.each([
    ['engineers', false],
    ['infantry', true],
  ])('%s battles from wire with a die fewer; the wire stays: %s', (unit, stays) => {
    const setUp = { units: { ...units, E5: `allies ${unit}`, B1: 'allies engineers' } };
    const lines = ['move E5 F5', 'attack F5 G5: star star'];
    const state = command({ ...setUp, terrain: { F5: 'wire' } }, 'E5', ...lines);
    expect(terrainOn(state, 'F5').includes('wire')).toBe(stays);
  });

  test('under Infantry Assault they move two hexes, battle and cut the wire', () => {
    const spec = {
      units: { D5: 'allies engineers', G5: 'axis infantry' },
      terrain: { F5: 'wire' },
    };
    const lines = ['order D5', 'move D5 F5', 'attack F5 G5: star star'];
    const state = play(played('infantry-assault left', spec), ...lines);
    expect(terrainOn(state, 'F5')).not.toContain('wire');
  });

  test('an Ambush cuts no wire', () => {
    const setUp = {
      units: { F5: 'allies infantry', G5: 'axis engineers' },
      terrain: { G5: 'wire' },
      hands: { axis: ['ambush'] },
    };
    const state = command(setUp, 'F5', 'attack F5 G5', 'ambush: star star star star star');
    expect(terrainOn(state, 'G5')).toContain('wire');
  });

  test('they clear a road block instead of battling', () => {
    const setUp = { units, terrain: { F5: 'road-block' } };
    const state = command(setUp, 'E5', 'move E5 F5', 'remove-road-block F5');
    expect([terrainOn(state, 'F5').includes('road-block'), state.active]).toEqual([false, 'axis']);
  });

  test.each([
    ['infantry', 'F5', 'road-block', 'no-road-block'],
    ['engineers', 'F5', 'wire', 'no-road-block'],
    ['engineers', 'D5', 'road-block', 'moved-too-far'],
    ['engineers', 'F5', 'road-block', undefined],
  ])('%s from %s, on a %s: clearing is refused with %s', (unit, from, F5, code) => {
    const all = { [from]: `allies ${unit}`, G5: 'axis infantry', H5: 'allies engineers' };
    const move = from === 'F5' ? [] : [`move ${from} F5`];
    const state = toBattle(command({ units: all, terrain: { F5 } }, from, 'order H5', ...move));
    expect(refusalOf(state, { type: 'remove-road-block', unit: 'F5' })?.code).toBe(code);
    expect(refusalOf(state, { type: 'remove-road-block', unit: 99 }).code).toBe('no-such-unit');
  });
});

test.each([
  ['sniper', 'infantry', 'infantry grenade star'],
  ['sniper', 'artillery', 'grenade star'],
  ['sniper', 'sniper', 'grenade star'],
  ['sniper', 'train', 'grenade star'],
  ['sniper', 'armour', ''],
  ['sniper', 'destroyer', ''],
  ['heavy-anti-tank-gun', 'armour', 'armour grenade star'],
  ['heavy-anti-tank-gun', 'infantry', 'infantry grenade'],
  ['anti-tank-team', 'armour', 'armour grenade star'],
  ['anti-tank-team', 'infantry', 'infantry grenade'],
  ['anti-tank-team', 'artillery', 'grenade'],
  ['machine-gun-team', 'infantry', 'infantry grenade star'],
  ['machine-gun-team', 'cavalry', 'infantry grenade star'],
  ['machine-gun-team', 'sniper', 'grenade'],
  ['machine-gun-team', 'armour', 'armour grenade'],
  ['mortar-team', 'infantry', 'infantry grenade'],
])('%s hits %s on "%s"', (attacker, target, faces) => {
  expect(hitOn(attacker, target)).toBe(faces);
});

describe('snipers', () => {
  test('adjacent armour stops one from firing at all', () => {
    const units = { F5: 'allies sniper', G5: 'axis armour', D5: 'axis infantry' };
    const refusals = ['G5', 'D5'].map((to) => explain(skirmish({ units }), 'F5', to).refusal.code);
    expect(refusals).toEqual(['armoured-target', 'engaged']);
  });

  test("Air Power's stars hit one, for no medal", () => {
    const units = { A1: 'allies infantry', G5: 'axis sniper', M9: 'axis infantry' };
    const state = play(played('air-power', { units }), 'target G5: star infantry');
    expect([figuresOn(state, 'G5'), score(state)]).toEqual([0, [0, 0]]);
  });

  test('corner case 8: a sniper cannot ambush armour', () => {
    const setUp = (unit) => ({
      units: { F5: `allies ${unit}`, G5: 'axis sniper' },
      hands: { axis: ['ambush'] },
    });
    expect(options(command(setUp('infantry'), 'F5', 'attack F5 G5'))).toContain('ambush');
    const struck = command(setUp('armour'), 'F5', 'attack F5 G5: infantry infantry star');
    expect([options(struck).includes('ambush'), figuresOn(struck, 'G5')]).toEqual([false, 1]);
  });
});

describe('weapon teams', () => {
  test.each([
    ['anti-tank-team', 'armour', 'armour grenade'],
    ['machine-gun-team', 'infantry', 'infantry grenade'],
  ])('%s that has moved hits %s as infantry does', (team, target, faces) => {
    const units = { E5: `allies ${team}`, G5: `axis ${target}` };
    const state = command({ units }, 'E5', 'move E5 F5');
    expect(explain(state, 'F5', 'G5').hitOn.join(' ')).toBe(faces);
  });

  test('a mortar that has moved needs sight, respects cover, and loses its fourth hex', () => {
    const enemies = { H5: 'axis infantry', B5: 'axis infantry', F9: 'axis infantry' };
    const units = { E5: 'allies mortar-team', G3: 'axis infantry', ...enemies };
    const state = command({ units, terrain: { G5: 'forest', G3: 'town' } }, 'E5', 'move E5 F5');
    expect(['H5', 'G3', 'B5'].map((to) => diceFor(state, 'F5', to))).toEqual([0, 1, 0]);
  });

  test.each([
    ['', undefined, 1],
    ['', '1942-12-31', 0],
    ['', '1943-01-01', 1],
    [' lateWar=true', '1940-05-10', 1],
    [' lateWar=false', '1944-06-06', 0],
  ])('a team%s, dated %s, has %i attacks after moving', (trait, date, count) => {
    const units = { E5: `allies machine-gun-team${trait}`, G5: 'axis infantry' };
    expect(attacks(command({ units, date }, 'E5', 'move E5 F5'))).toHaveLength(count);
  });

  test('Infantry Assault lets an early team move and battle, as plain infantry', () => {
    const units = { D5: 'allies anti-tank-team lateWar=false', G5: 'axis armour' };
    const lines = ['order D5', 'move D5 F5', 'attack F5 G5: star star armour'];
    expect(figuresOn(play(played('infantry-assault left', { units }), ...lines), 'G5')).toBe(2);
  });

  test('a team uses its weapon in an Ambush', () => {
    const units = { F5: 'allies armour', G5: 'axis anti-tank-team' };
    const setUp = { units, hands: { axis: ['ambush'] } };
    const state = command(setUp, 'F5', 'attack F5 G5', 'ambush: star star star');
    expect(figuresOn(state, 'F5')).toBe(0);
  });
});

describe('Tigers', () => {
  test.each([
    ['armour grenade star', 'armour star', 1],
    ['armour grenade star', 'flag grenade', 0],
    ['infantry star star', '', 1],
  ])('a roll of %s, then of "%s", leaves %i', (faces, again, left) => {
    const units = { F5: 'allies armour', G5: 'axis tiger' };
    const state = command({ units }, 'F5', `attack F5 G5: ${faces} ${again}`);
    expect(figuresOn(state, 'G5')).toBe(left);
  });

  test.each([
    ['star star star', 1],
    ['star armour grenade', 0],
  ])('corner case 25: two blocked flags and a hit, rolled again as %s, leave %i', (again, left) => {
    const units = { F9: 'allies armour', G9: 'axis tiger' };
    const state = command({ units }, 'F9', `attack F9 G9: flag flag armour ${again}`);
    expect(figuresOn(state, 'G9')).toBe(left);
  });

  test('the odds count the second roll', () => {
    const units = { D5: 'allies infantry', G5: 'axis tiger' };
    expect(explain(skirmish({ units }), 'D5', 'G5').odds[1]).toBeCloseTo((2 / 6) * (1 / 6));
  });

  test.each(['tiger 2', 'destroyer', 'train'])('%s is never healed', (unit) => {
    const units = { A1: 'allies infantry', F5: `allies ${unit}`, M9: 'axis infantry' };
    const state = played('medics-and-mechanics', { units, left: { A1: 1, F5: 1 } });
    expect(orderable(state)).toBe('A1');
  });
});

test('an ace has one more die until it moves or takes ground', () => {
  const units = { F5: 'allies tiger ace=true', G5: 'axis infantry 1', H5: 'axis infantry' };
  const won = command({ units }, 'F5', 'attack F5 G5: infantry star star star');
  expect(eventsOf(won, 'attacked')[0].modifiers.at(-1)).toMatchObject({ dice: 1, rule: 'aces' });
  expect(diceFor(play(won, 'take-ground'), 'G5', 'H5')).toBe(3);
  expect(diceFor(command({ units }, 'F5', 'move F5 f6'), 'f6', 'G5')).toBe(3);
});
