import { expect, test } from 'vitest';
import { explain, figuresOn, options, play, reach } from '../../position.js';
import { airPosition, sortie } from './air.js';

const TRACK = Object.fromEntries(['A5', 'B5', 'C5', 'D5'].map((hex) => [hex, 'railway']));
const trainOf = (side) => ({ C5: `${side} train`, B5: `${side} wagon` });

test('pinning the wagon holds the whole train', () => {
  const start = airPosition({ units: trainOf('axis'), terrain: TRACK });
  expect(reach(start, 'C5')).toContain('D5');
  expect(reach(play(sortie(start, 'p-38', ['a4']), 'interdict'), 'C5')).toEqual([]);
});

test("a kamikaze's grenade on the wagon destroys the whole train", () => {
  const start = airPosition({
    units: trainOf('allies'),
    terrain: TRACK,
    first: 'axis',
    nations: { axis: 'jp' },
  });
  const state = play(sortie(start, 'zero', ['A5', 'B5']), 'kamikaze: grenade flag');
  expect([figuresOn(state, 'C5'), state.players.axis.medals]).toEqual([0, 1]);
});

test('paratroops do not land under an aircraft', () => {
  const airDrops = [
    { side: 'axis', unit: { type: 'infantry' }, count: 1, aim: 'G1', scatter: 0, when: 1 },
  ];
  const start = airPosition({ specialRules: { airDrops } });
  expect(figuresOn(play(sortie(start, 'p-40', ['H1']), 'end-flight'), 'G1')).toBe(4);
  expect(figuresOn(play(sortie(start, 'p-40', ['G1']), 'end-flight'), 'G1')).toBe(0);
});

test("a sniper's stars do not hit an aircraft on the ground", () => {
  expect(
    explain(airPosition({ units: { G5: 'axis aircraft', E5: 'allies sniper' } }), 'E5', 'G5').hitOn,
  ).toEqual(['grenade']);
});

test('no aircraft takes off in the dark', () => {
  const dark = airPosition({
    units: { G5: 'allies aircraft' },
    specialRules: { night: { rolledBy: 'axis' } },
  });
  expect(options(play(dark, 'play-card direct-from-hq'), 'order')).toEqual(['order M1']);
});
