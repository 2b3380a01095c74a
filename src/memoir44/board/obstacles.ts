import type { Refusal } from '../../core/errors.js';
import { NOWHERE, type Hex } from '../../core/hex.js';
import { lineBetween } from '../../core/line.js';
import type { Field, Ordered } from '../rules/field.js';
import { NOBODY } from '../state.js';
import { distancesFrom, makeHexName } from './board.js';
import { groundAt } from './landscape.js';
import { isHalted, limitOf, readStep, spentOn } from './route.js';
import type { TerrainKind } from './terrain-kinds.js';
import { NO_LIMIT, type Terrain } from './terrain.js';

/** The feature of a hex whose row passes a test, or else its topmost, since a rule may know better. */
export function featureOn(
  field: Field,
  hex: Hex,
  test: (row: Terrain) => boolean,
): TerrainKind | undefined {
  const { kinds } = groundAt(field, hex);
  return kinds.findLast((kind) => test(field.tables.terrain[kind])) ?? kinds.at(-1);
}

interface Hindrance {
  readonly hex: Hex;
  readonly terrain: string | undefined;
}

function naming(field: Field, why: Refusal, found: Hindrance | undefined): Refusal {
  if (!found?.terrain) return why;
  const obstacle = {
    hex: found.hex,
    name: makeHexName(field.board, found.hex),
    terrain: found.terrain,
  };
  return { ...why, reason: `${why.reason} (${obstacle.terrain} on ${obstacle.name})`, obstacle };
}

/** What keeps a step from being part of a move to `goal` that is `length` hexes long. */
function hindranceOf(mover: Ordered, from: Hex, to: Hex, goal: Hex, length: number) {
  const { field, arm } = mover;
  const { rules, state } = field;
  const on = (hex: Hex, test: (row: Terrain) => boolean): Hindrance => ({
    hex,
    terrain: featureOn(field, hex, test),
  });
  if (state.occupants[to] !== NOBODY) return { hex: to, terrain: 'unit' };
  const allowance = rules.moveAllowance(mover);
  const step = readStep(mover, from, to, allowance, rules.ignoresTerrain(mover));
  if (limitOf(step) === 0) return on(to, (row) => row.entry[arm] === 'no');
  if (isHalted(step) && to !== goal) return on(to, (row) => row.entry[arm] !== 'free');
  if (spentOn(step) === 1 && limitOf(step) >= Math.min(length, allowance)) return undefined;
  const holdsBack = (row: Pick<Terrain, 'leaveOneHex' | 'longestMove'>): boolean =>
    row.leaveOneHex || row.longestMove < NO_LIMIT;
  return holdsBack(groundAt(field, from))
    ? on(from, holdsBack)
    : on(to, (row) => row.firstStepOnly || holdsBack(row));
}

/** A shortest way to a hex, legal or not, and the first thing on it that stops the unit. */
export function straightWay(mover: Ordered, goal: Hex): { path: Hex[]; stop?: Hindrance } {
  const { board } = mover.field;
  const toGoal = distancesFrom(board, goal);
  const length = mover.order.spent + toGoal[mover.unit.hex]!;
  const path: Hex[] = [];
  let stop: Hindrance | undefined;
  for (let from = mover.unit.hex; from !== goal; from = path.at(-1)!) {
    const onward = board.neighbours[from]!.filter((hex) => toGoal[hex]! < toGoal[from]!);
    const hindrances = onward.map((to) => hindranceOf(mover, from, to, goal, length));
    const best = Math.max(0, hindrances.indexOf(undefined));
    path.push(onward[best]!);
    stop ??= hindrances[best];
  }
  return { path, stop };
}

/** The refusal of a move, with what is in the way. Nothing is, if the hex is too far in any case. */
export function withMoveObstacle(mover: Ordered, to: Hex, why: Refusal): Refusal {
  const { field, unit, order, arm } = mover;
  const at = (hex: Hex, test: (row: Terrain) => boolean): Refusal =>
    naming(field, why, { hex, terrain: featureOn(field, hex, test) });
  if (why.code === 'hex-occupied')
    return to === unit.hex
      ? { ...why, reason: 'That unit is there already' }
      : naming(field, why, { hex: to, terrain: 'unit' });
  if (why.code === 'impassable') return at(to, (row) => row.entry[arm] === 'no');
  if (why.code === 'cannot-move' && groundAt(field, unit.hex).locksIn[arm])
    return at(unit.hex, (row) => row.locksIn[arm]);
  if (why.code !== 'out-of-reach') return why;
  const { path, stop } = straightWay(mover, to);
  const isNear = order.spent + path.length <= field.rules.moveAllowance(mover);
  return naming(field, why, isNear ? stop : undefined);
}

/** The refusal of an attack, with what blocks its line of sight. Along an edge, that is one of two. */
export function withSightObstacle(field: Field, from: Hex, to: Hex, why: Refusal): Refusal {
  if (why.code !== 'no-line-of-sight') return why;
  const { crossed, left, right } = lineBetween(field.board, from, to);
  const hex = [...crossed, ...left, ...right].find(
    (other) => other !== NOWHERE && field.rules.obstructs(field, other, from, to),
  );
  if (hex === undefined) return why;
  const isTerrain =
    field.state.occupants[hex] === NOBODY || field.rules.terrainObstructs(field, hex, from, to);
  const terrain = isTerrain ? featureOn(field, hex, (row) => row.sight !== 'clear') : 'unit';
  return naming(field, why, { hex, terrain });
}
