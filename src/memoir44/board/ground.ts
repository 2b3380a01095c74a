import { connectedGroups, type Grid } from '../../core/hex.js';
import type { Tables } from '../tables.js';
import type { TerrainKind } from './terrain-kinds.js';
import {
  NO_LIMIT,
  type Arm,
  type ByArm,
  type Entry,
  type Feature,
  type Terrain,
} from './terrain.js';

/** All that is on one hex, combined: every limit applies, and the greatest height counts. */
export interface Ground extends Pick<
  Terrain,
  | 'entry'
  | 'firstStepOnly'
  | 'leaveOneHex'
  | 'longestMove'
  | 'locksIn'
  | 'retreatInto'
  | 'risky'
  | 'battleOnEntry'
  | 'battleOnLeaving'
  | 'battleFrom'
  | 'penalty'
  | 'sight'
  | 'height'
  | 'holdsSandbags'
  | 'water'
> {
  /** The features that count: water under a bridge is left out. */
  readonly features: readonly Feature[];
  readonly kinds: readonly TerrainKind[];
}

const STRICTEST_FIRST: readonly Entry[] = ['no', 'stop', 'soft', 'free'];

export const stricter = (a: Entry, b: Entry): Entry =>
  STRICTEST_FIRST.indexOf(a) <= STRICTEST_FIRST.indexOf(b) ? a : b;

const forEachArm = <T>(value: (arm: Arm) => T): ByArm<T> => [value(0), value(1), value(2)];

/** All that is on a hex, by the rows of a game's terrain table. */
export function makeGround(all: readonly Feature[], table: Tables['terrain']): Ground {
  const spanned = all.some(({ kind }) => table[kind].spansWater);
  const features = [...all].filter(({ kind }) => !(spanned && table[kind].water));
  const rows = features.map(({ kind }) => table[kind]);
  const sights = rows.map((row) => row.sight);
  return {
    features,
    kinds: features.map(({ kind }) => kind),
    entry: forEachArm((arm) => rows.map((row) => row.entry[arm]).reduce(stricter, 'free')),
    firstStepOnly: rows.some((row) => row.firstStepOnly),
    leaveOneHex: rows.some((row) => row.leaveOneHex),
    longestMove: rows.reduce((most, row) => Math.min(most, row.longestMove), NO_LIMIT),
    locksIn: forEachArm((arm) => rows.some((row) => row.locksIn[arm])),
    retreatInto: rows.every((row) => row.retreatInto),
    risky: rows.some((row) => row.risky),
    battleOnEntry: forEachArm((arm) => rows.every((row) => row.battleOnEntry[arm])),
    battleOnLeaving: forEachArm((arm) => rows.every((row) => row.battleOnLeaving[arm])),
    battleFrom: forEachArm((arm) => rows.every((row) => row.battleFrom[arm])),
    penalty: forEachArm((arm) => rows.reduce((most, row) => Math.max(most, row.penalty[arm]), 0)),
    sight: sights.includes('blocks') ? 'blocks' : sights.includes('plateau') ? 'plateau' : 'clear',
    height: rows.reduce((most, row) => Math.max(most, row.height), 0),
    holdsSandbags: rows.every((row) => row.holdsSandbags),
    water: rows.some((row) => row.water),
  };
}

/** The tables derived from a state's terrain. */
export interface Landscape {
  readonly ground: readonly Ground[];
  /** Hexes of one connected group at one height share a number. */
  readonly plateau: readonly number[];
}

export const makeLandscape = (grid: Grid, ground: readonly Ground[]): Landscape => ({
  ground,
  plateau: connectedGroups(grid, (a, b) => ground[a]!.height === ground[b]!.height),
});
