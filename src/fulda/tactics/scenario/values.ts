import type { LinkKind, LocationKind } from '../town/town.js';

export const BLOCK_CLASSES = ['foot', 'unarmoured', 'armoured', 'tank'] as const;
/**
 * From the lightest to the heaviest.
 *
 * @useDeclaredType
 */
export type BlockClass = (typeof BLOCK_CLASSES)[number];

export const QUALITIES = ['elite', 'veteran', 'recruit'] as const;
/**
 * How well a block bears losses, and withdraws.
 *
 * @useDeclaredType
 */
export type Quality = (typeof QUALITIES)[number];

export const TRAITS = [
  'blast',
  'engineer',
  'distance-breach',
  'outdoors-only',
  'support',
  'observer',
  'no-lane',
  'night-vision',
  'fire-observer',
] as const;
/** Something special about a type of unit. `outdoors-only` is of its heavy weapon. */
export type Trait = (typeof TRAITS)[number];

export const SUPPORT_KINDS = ['mortar', 'artillery', 'air-strike', 'smoke', 'flare'] as const;
/**
 * A kind of 3D action.
 *
 * @useDeclaredType
 */
export type SupportKind = (typeof SUPPORT_KINDS)[number];

export const EFFECT_KINDS = [
  'lane',
  'blast',
  'wreck',
  'toxic',
  'ied',
  'charge',
  'mortar',
  'artillery',
  'air-strike',
] as const;
/**
 * Something that harms the blocks in an area.
 *
 * @useDeclaredType
 */
export type EffectKind = (typeof EFFECT_KINDS)[number];

/** A line of a unit's card. */
export interface Weapon {
  /** The base of its total in a duel. */
  readonly firepower: number;
  /** In EP. */
  readonly range: number;
  /** The heaviest class that it can hurt. */
  readonly upTo: BlockClass;
}

/** A type of unit. */
export interface UnitValues {
  /** The type's name for players, such as `Rifle squad`. */
  readonly name: string;
  /** It decides how the block moves, and what can hurt it. */
  readonly class: BlockClass;
  /** Its base against fire, unless it can answer with more firepower. */
  readonly defence: number;
  /** Its base in an assault, on either side. */
  readonly assault: number;
  /** Left out if it has no light weapon. */
  readonly light?: Weapon;
  /** Left out if it has no heavy weapon. */
  readonly heavy?: Weapon;
  /** Its special abilities and limits. */
  readonly traits?: readonly Trait[];
  /** The blocks that it can carry. */
  readonly passengers?: number;
}

/** A value for foot blocks, and one for vehicles. */
export interface ByMobility<T> {
  /** For the class `foot`. */
  readonly foot: T;
  /** For every other class. */
  readonly vehicle: T;
}

/** A row of the table of effects. */
export interface Effect {
  /** In EP from its centre. */
  readonly radius: number;
  /** The highest D10 that hits. */
  readonly hitsOn: number;
  /** The OSL that a hit costs a block of each class. */
  readonly loss: Readonly<Record<BlockClass, number>>;
}

/** Every number of the tactical rules. A field that ends in `On` is the highest D10 that succeeds. */
export interface Values {
  /** The OSL of a block at full strength. */
  readonly maxOsl: number;
  /** The OSL at which the `operational` carry-over starts a block. */
  readonly operationalOsl: number;
  /** The activations of an impulse. */
  readonly activations: number;
  /** The same, once the force's leader is lost. */
  readonly leaderlessActivations: number;
  /** The activations used by a block that is out of command. */
  readonly outOfCommandCost: number;
  /** What the company commander adds to an impulse. */
  readonly commanderActivations: number;
  /** What the Surge card adds to an impulse. */
  readonly surgeActivations: number;
  /** The EP from its leader within which a block is in command. */
  readonly commandRange: number;
  /** The EP from a leader within which the commander can give his bonus. */
  readonly commanderRange: number;
  /** The EP within which a block that an enemy sees is in contact. */
  readonly contactRange: number;
  /** The MP of a block that takes no action. */
  readonly fullMp: ByMobility<number>;
  /** The MP of a block that also takes an action. */
  readonly actionMp: ByMobility<number>;
  /** The MP of a withdrawal. */
  readonly withdrawMp: ByMobility<number>;
  /** For a withdrawal, by the block's quality. */
  readonly withdrawOn: Readonly<Record<Quality, number>>;
  /** Degrees to each side of an aperture's facing. */
  readonly apertureArc: number;
  /** In EP from where smoke lands. */
  readonly smokeRadius: number;
  /** In EP from where a flare lands. */
  readonly flareRadius: number;
  /** The EP within which a block can scout. */
  readonly scoutRange: number;
  /** For scouting. */
  readonly scoutOn: {
    /** A place in the open. */
    readonly outdoors: number;
    /** A place in a building. */
    readonly indoors: number;
  };
  /** For building or clearing. */
  readonly workOn: {
    /** By a block with that trait. */
    readonly engineer: number;
    /** By any other foot block. */
    readonly other: number;
  };
  /** For a block that supports itself. */
  readonly rallyOn: number;
  /** For an IED or a wreck to explode in the upkeep. */
  readonly explodesOn: number;
  /** For a 3D action to drift. */
  readonly driftsOn: number;
  /** The OSL that a passenger loses with its vehicle. */
  readonly bailOutLoss: number;
  /** How far a block sees an unlit place at night, in EP. */
  readonly nightSight: {
    /** Without night vision. */
    readonly unaided: number;
    /** With it. */
    readonly nightVision: number;
  };
  /** The hexes by which a shot's lane runs past its target. */
  readonly laneBeyond: number;
  /** What being indoors takes off the `hitsOn` of a 3D action. */
  readonly indoorShield: number;
  /** The MP that scattered population moves. */
  readonly scatterMp: number;
  /** The EP from its caller within which a 3D action can be aimed. */
  readonly supportRange: {
    /** For a leader or the commander. */
    readonly leader: number;
    /** For a fire observer. */
    readonly observer: number;
  };
  /** The levels to which obstacles rise, for line of sight. */
  readonly heights: {
    /** That of a vehicle. */
    readonly vehicle: number;
    /** That of a wreck. */
    readonly wreck: number;
    /** That of smoke. */
    readonly smoke: number;
  };
  /** MP. What is left out cannot be entered or crossed. */
  readonly costs: ByMobility<{
    /** For a step over an open link, by the hex entered. */
    readonly ground: Readonly<Partial<Record<LocationKind, number>>>;
    /** For a step over any other link. */
    readonly links: Readonly<Partial<Record<LinkKind, number>>>;
    /** Added for a face-up counter. Of the vehicles, only a tank may pay it. */
    readonly counters: Readonly<Partial<Record<'barricade' | 'wreck' | 'population', number>>>;
  }>;
  /** What is added to a side's D10 in a duel. Only the best cover counts. */
  readonly modifiers: {
    /** For a block that has its leader's bonus. */
    readonly inCommand: number;
    /** For an OSL of 1, 2 and so on. */
    readonly byOsl: readonly number[];
    /** Cover, for a foot block in a fortified place. */
    readonly fortified: number;
    /** Cover, in a building, against an opponent outside the room. */
    readonly indoors: number;
    /** Cover from trees, a roof, a barricade, a wreck or an outer wall. */
    readonly lightCover: number;
    /** For the block on the higher level. */
    readonly higher: number;
    /** For an attacker that was hidden. */
    readonly surprise: number;
    /** For an attacker that has spent MP. */
    readonly afterMoving: number;
    /** For fire at a hidden block. */
    readonly hiddenTarget: number;
    /** For a foot block that attacks a vehicle from close by. */
    readonly closeToVehicle: number;
    /** How close that is, in EP. */
    readonly closeToVehicleRange: number;
    /** At night, without night vision, against an unlit opponent. */
    readonly dark: number;
  };
  /** The OSL lost from each margin up: the last row that the margin reaches applies. */
  readonly losses: readonly ({
    /** The least difference between the totals for which the row applies. */
    readonly margin: number;
  } & Readonly<Record<Quality, number>>)[];
  /** What harms the blocks in an area. */
  readonly effects: Readonly<Record<EffectKind, Effect>>;
  /** The types of unit, by the key that a block's `type` gives. */
  readonly units: Readonly<Record<string, UnitValues>>;
}
