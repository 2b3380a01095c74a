import table from '../../../data/memoir44/terrain.json';
import type { Side } from '../side.js';
import type { ListedKind, TerrainKind } from './terrain-kinds.js';

export const SHAPES = [
  'straight',
  'bend',
  'left-fork',
  'right-fork',
  'crossing',
  'junction',
] as const;
/** The course of a road, a railway or a wadi across its hex. */
export type Shape = (typeof SHAPES)[number];

/** One thing on a hex: its ground, or something that lies on it. */
export interface Feature {
  /** What it is, which decides whether it is a ground or lies on one. */
  readonly kind: TerrainKind;
  /** The side that a bunker or sea wall protects, or that laid a minefield. */
  readonly owner?: Side;
  /** The course of a road, a railway or a wadi across the hex. The default is `straight`. */
  readonly shape?: Shape;
  /** How it is turned, in sixths of a turn: 1 to 6, as in `.m44` files. The default is 1. */
  readonly orientation?: number;
}

/**
 * `stop` also forbids taking ground that turn; `soft` only ends the move; `no` is impassable.
 *
 * @inline
 */
export type Entry = 'free' | 'soft' | 'stop' | 'no';

/** Values for infantry, armour and artillery. */
export type ByArm<T> = readonly [T, T, T];

/** The column of the terrain table that a unit reads: 0 infantry, 1 armour, 2 artillery. */
export type Arm = 0 | 1 | 2;

/** A row of the terrain table. */
export interface Terrain {
  /** It lies on the hex's ground instead of replacing it. */
  readonly overlay: boolean;
  readonly entry: ByArm<Entry>;
  /** It is entered only as the first step of a turn. */
  readonly firstStepOnly: boolean;
  /** A unit that leaves it moves one hex only. */
  readonly leaveOneHex: boolean;
  /** The most hexes in a move that touches it. */
  readonly longestMove: number;
  /** A unit set up in it can never leave. */
  readonly locksIn: ByArm<boolean>;
  readonly retreatInto: boolean;
  /** Entering may cost figures, so a route avoids it where it can. */
  readonly risky: boolean;
  readonly battleOnEntry: ByArm<boolean>;
  readonly battleOnLeaving: ByArm<boolean>;
  readonly battleFrom: ByArm<boolean>;
  /** Dice lost by an attacker of each arm. */
  readonly protection: ByArm<number>;
  /** Its protection holds only against lower ground. */
  readonly fromBelowOnly: boolean;
  /** Its protection and flags serve only its owner, if it has one. */
  readonly ownerOnly: boolean;
  /** Dice lost by a unit that attacks from it. */
  readonly penalty: ByArm<number>;
  /** Flags that its occupant may ignore. */
  readonly flags: ByArm<number>;
  readonly sight: 'clear' | 'plateau' | 'blocks';
  readonly height: number;
  readonly holdsSandbags: boolean;
  /** A feature that spans water cancels this row. */
  readonly water: boolean;
  readonly spansWater: boolean;
}

/** In the data file, a value left out is that of open ground, and one value serves all arms. */
type Row = {
  readonly [K in keyof Terrain]?: Terrain[K] extends ByArm<infer T> ? T | ByArm<T> : Terrain[K];
};

const byArm = <T extends string | number | boolean>(value: T | ByArm<T>): ByArm<T> =>
  typeof value === 'object' ? value : [value, value, value];

export const NO_LIMIT = 99;

export const makeTerrain = (row: Row): Terrain => ({
  overlay: row.overlay ?? false,
  entry: byArm<Entry>(row.entry ?? 'free'),
  firstStepOnly: row.firstStepOnly ?? false,
  leaveOneHex: row.leaveOneHex ?? false,
  longestMove: row.longestMove ?? NO_LIMIT,
  locksIn: byArm(row.locksIn ?? false),
  retreatInto: row.retreatInto ?? true,
  risky: row.risky ?? false,
  battleOnEntry: byArm(row.battleOnEntry ?? true),
  battleOnLeaving: byArm(row.battleOnLeaving ?? true),
  battleFrom: byArm(row.battleFrom ?? true),
  protection: byArm(row.protection ?? 0),
  fromBelowOnly: row.fromBelowOnly ?? false,
  ownerOnly: row.ownerOnly ?? false,
  penalty: byArm(row.penalty ?? 0),
  flags: byArm(row.flags ?? 0),
  sight: row.sight ?? 'clear',
  height: row.height ?? 0,
  holdsSandbags: row.holdsSandbags ?? true,
  water: row.water ?? false,
  spansWater: row.spansWater ?? false,
});

export const TERRAIN = Object.fromEntries(
  Object.entries(table).map(([kind, row]) => [kind, makeTerrain(row as Row)]),
) as Readonly<Record<ListedKind, Terrain>>;

/** Whether a feature, whose row that is, gives its protection and flags to a unit of this side. */
export const shelters = ({ owner }: Feature, row: Terrain, side: Side): boolean =>
  owner === undefined || owner === side || !row.ownerOnly;
