import type { LinkKind, LocationKind } from '../town/town.js';

export const BLOCK_CLASSES = ['foot', 'unarmoured', 'armoured', 'tank'] as const;
/** From the lightest to the heaviest. */
export type BlockClass = (typeof BLOCK_CLASSES)[number];

export const QUALITIES = ['elite', 'veteran', 'recruit'] as const;
/** How well a block bears losses, and withdraws. */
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
/** A kind of 3D action. */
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
/** Something that harms the blocks in an area. */
export type EffectKind = (typeof EFFECT_KINDS)[number];

/** A line of a unit's card. */
export interface Weapon {
  readonly firepower: number;
  /** In EP. */
  readonly range: number;
  /** The heaviest class that it can hurt. */
  readonly upTo: BlockClass;
}

/** A type of unit. */
export interface UnitValues {
  readonly name: string;
  readonly class: BlockClass;
  readonly defence: number;
  readonly assault: number;
  readonly light?: Weapon;
  readonly heavy?: Weapon;
  readonly traits?: readonly Trait[];
  /** The blocks that it can carry. */
  readonly passengers?: number;
}

/** A value for foot blocks, and one for vehicles. */
export interface ByMobility<T> {
  readonly foot: T;
  readonly vehicle: T;
}

/** A row of the table of effects. */
export interface Effect {
  readonly radius: number;
  /** The highest D10 that hits. */
  readonly hitsOn: number;
  readonly loss: Readonly<Record<BlockClass, number>>;
}

/** Every number of the tactical rules. A field that ends in `On` is the highest D10 that succeeds. */
export interface Values {
  readonly maxOsl: number;
  readonly operationalOsl: number;
  readonly activations: number;
  readonly leaderlessActivations: number;
  readonly outOfCommandCost: number;
  readonly commanderActivations: number;
  readonly surgeActivations: number;
  readonly commandRange: number;
  readonly commanderRange: number;
  readonly contactRange: number;
  readonly fullMp: ByMobility<number>;
  readonly actionMp: ByMobility<number>;
  readonly withdrawMp: ByMobility<number>;
  readonly withdrawOn: Readonly<Record<Quality, number>>;
  /** Degrees to each side of an aperture's facing. */
  readonly apertureArc: number;
  readonly smokeRadius: number;
  readonly flareRadius: number;
  readonly scoutRange: number;
  readonly scoutOn: { readonly outdoors: number; readonly indoors: number };
  readonly workOn: { readonly engineer: number; readonly other: number };
  readonly rallyOn: number;
  readonly explodesOn: number;
  readonly driftsOn: number;
  readonly bailOutLoss: number;
  readonly nightSight: { readonly unaided: number; readonly nightVision: number };
  readonly laneBeyond: number;
  readonly indoorShield: number;
  readonly scatterMp: number;
  readonly supportRange: { readonly leader: number; readonly observer: number };
  readonly heights: { readonly vehicle: number; readonly wreck: number; readonly smoke: number };
  /** MP. What is left out cannot be entered or crossed. */
  readonly costs: ByMobility<{
    /** For a step over an open link, by the hex entered. */
    readonly ground: Readonly<Partial<Record<LocationKind, number>>>;
    /** For a step over any other link. */
    readonly links: Readonly<Partial<Record<LinkKind, number>>>;
    /** Added for a face-up counter. Of the vehicles, only a tank may pay it. */
    readonly counters: Readonly<Partial<Record<'barricade' | 'wreck' | 'population', number>>>;
  }>;
  readonly modifiers: {
    readonly inCommand: number;
    /** For an OSL of 1, 2 and so on. */
    readonly byOsl: readonly number[];
    readonly fortified: number;
    readonly indoors: number;
    readonly lightCover: number;
    readonly higher: number;
    readonly surprise: number;
    readonly afterMoving: number;
    readonly hiddenTarget: number;
    readonly closeToVehicle: number;
    readonly closeToVehicleRange: number;
    readonly dark: number;
  };
  /** The OSL lost from each margin up: the last row that the margin reaches applies. */
  readonly losses: readonly ({ readonly margin: number } & Readonly<Record<Quality, number>>)[];
  readonly effects: Readonly<Record<EffectKind, Effect>>;
  readonly units: Readonly<Record<string, UnitValues>>;
}
