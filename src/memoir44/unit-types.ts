import table from '../../data/memoir44/units.json';
import { deepFreeze } from '../core/commit.js';
import type { Arm } from './board/terrain.js';
import type { Face } from './dice.js';

export const UNIT_TYPES = [
  'infantry',
  'special-forces',
  'resistance',
  'armour',
  'elite-armour',
  'artillery',
  'engineers',
  'ski-troops',
  'cavalry',
  'sniper',
  'anti-tank-team',
  'machine-gun-team',
  'mortar-team',
  'flame-tank',
  'tiger',
  'big-gun',
  'mobile-artillery',
  'rockets',
  'heavy-anti-tank-gun',
  'destroyer',
  'train',
  'wagon',
  'aircraft',
  'supply-truck',
  'half-track',
  'patrol-car',
  'tank-destroyer',
  'aircraft-carrier',
] as const;
/** @inline */
export type ListedUnit = (typeof UNIT_TYPES)[number];

/** The unit types of your own rules. Add each to this interface, by `declare module`, to make its name compile. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- users add to it
export interface OwnUnitTypes {}

// `& {}` keeps the name, so that editors and the reference do not spell the list out at each use.
/** A kind of unit. Each has a row in `data/memoir44/units.json`. */
export type UnitType = (ListedUnit | keyof OwnUnitTypes) & {};

export const UNIT_CLASSES = [
  'infantry',
  'armour',
  'artillery',
  'ship',
  'train',
  'aircraft',
] as const;
/**
 * What decides a unit's hit faces, its terrain limits and the cards that order it.
 *
 * @useDeclaredType
 */
export type UnitClass = (typeof UNIT_CLASSES)[number];

export const ARMOUR_CLASSES = ['light', 'normal', 'heavy'] as const;
/**
 * The weight of an armour unit, for rules that tell tanks apart.
 *
 * @inline
 */
export type ArmourClass = (typeof ARMOUR_CLASSES)[number];

export const AIRCRAFT_MODELS = [
  'p-40',
  'p-38',
  'corsair',
  'spitfire',
  'storch',
  'bf-109',
  'zero',
  'yak',
] as const;
/**
 * A kind of aircraft. Each has a row in `data/memoir44/expansions/air-rules.json`.
 *
 * @useDeclaredType
 */
export type AircraftModel = (typeof AIRCRAFT_MODELS)[number];

/** What a kind of unit can do. */
export interface Profile {
  /** What decides its terrain limits and the cards that order it. */
  readonly class: UnitClass;
  /** Its figures at the start, unless the scenario says otherwise. */
  readonly figures: number;
  /** The most hexes after which it may still battle. */
  readonly moveAndBattle: number;
  /** The most hexes that it may move. */
  readonly move: number;
  /** Its dice at a distance of 1, 2, 3… hexes. */
  readonly dice: readonly number[];
  /** It attacks only what it has a line of sight to. */
  readonly needsSight: boolean;
  /** It may battle after entering terrain that forbids others to. */
  readonly battlesOnEntry: boolean;
  /** The target's terrain takes none of its dice away. */
  readonly ignoresProtection: boolean;
  /** It may advance into the hex that its close assault has emptied. */
  readonly takesGround: boolean;
  /** Once a turn, it may attack again after taking ground. */
  readonly overruns: boolean;
  /** The most hexes that it may retreat for each flag. */
  readonly hexesPerFlag: number;
  /** Flags that it may ignore anywhere. */
  readonly flags: number;
  /** The faces that hit it. */
  readonly hitBy: readonly Face[];
  /** If not `null`, each hit on it is rolled again, and holds only on one of these faces. */
  readonly confirmedBy: readonly Face[] | null;
  /** Whether lost figures can come back. */
  readonly heals: boolean;
  /** What its enemy scores for eliminating it. */
  readonly medals: number;
}

type Row = Partial<Profile> &
  Pick<Profile, 'class' | 'figures' | 'moveAndBattle' | 'move' | 'dice'>;

/** The face that shows a class of unit, if one does. */
export const symbolOf = (unitClass: UnitClass): Face | null =>
  unitClass === 'infantry' || unitClass === 'armour' ? unitClass : null;

export const armOf = (unitClass: UnitClass): Arm =>
  unitClass === 'infantry' ? 0 : unitClass === 'armour' ? 1 : 2;

/** Fills in the usual values. Profiles made here share one shape, which keeps the rules fast. */
export function makeProfile(row: Row): Profile {
  const symbol = symbolOf(row.class);
  return deepFreeze({
    class: row.class,
    figures: row.figures,
    moveAndBattle: row.moveAndBattle,
    move: row.move,
    dice: row.dice,
    needsSight: row.needsSight ?? true,
    battlesOnEntry: row.battlesOnEntry ?? false,
    ignoresProtection: row.ignoresProtection ?? false,
    takesGround: row.takesGround ?? true,
    overruns: row.overruns ?? false,
    hexesPerFlag: row.hexesPerFlag ?? 1,
    flags: row.flags ?? 0,
    hitBy: row.hitBy ?? (symbol ? [symbol, 'grenade'] : ['grenade']),
    confirmedBy: row.confirmedBy ?? null,
    heals: row.heals ?? true,
    medals: row.medals ?? 1,
  });
}

export const PROFILES = Object.fromEntries(
  Object.entries(table).map(([type, row]) => [type, makeProfile(row as Row)]),
) as Readonly<Record<ListedUnit, Profile>>;
