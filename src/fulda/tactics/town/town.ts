import type { Grid, Hex } from '../../../core/hex.js';

/** A location, as its index in `town.locations`: an outdoor hex, a zone of a building, a roof or an underground space. */
export type Place = number;

/** Stands for a place where there is none. */
export const NO_PLACE: Place = -1;

export const LOCATION_KINDS = [
  'clear',
  'trees',
  'mound',
  'water',
  'sewer',
  'zone',
  'roof',
  'underground',
] as const;
/**
 * What a location is. A bridge is `clear`.
 *
 * @useDeclaredType
 */
export type LocationKind = (typeof LOCATION_KINDS)[number];

/** Somewhere that one block can be. */
export interface Location {
  /** Its index in `town.locations`. */
  readonly place: Place;
  /** Unique in its town, such as `A2810` for a hex, or `A25.2` for room 2 of building 25. */
  readonly name: string;
  /** Its terrain. */
  readonly kind: LocationKind;
  /** The cell from which distance is measured. Underground, that of the nearest access. */
  readonly anchor: Hex;
  /** The cells that it covers: one for an outdoor hex, and none underground. */
  readonly cells: readonly Hex[];
  /** Its height. In a duel, the block on the higher level has a bonus. */
  readonly level: number;
  /** For a zone or a roof, its building's name, such as `A25`. */
  readonly building: string | null;
  /** The zones of one room share a number. It is -1 for any other location. */
  readonly room: number;
}

export const LINK_KINDS = [
  'open',
  'zone-limit',
  'aperture',
  'wall',
  'outer-wall',
  'stairs',
  'ladder',
  'climb',
  'roof',
  'access',
  'tunnel',
] as const;
/**
 * What a link crosses. `climb` joins a hex and a roof beside it that has no ladder; `roof` joins
 * touching roofs.
 *
 * @useDeclaredType
 */
export type LinkKind = (typeof LINK_KINDS)[number];

/** A way from one location to a neighbouring one. Two locations may be joined by several. */
export interface Link {
  /** The same in both directions. A breach is recorded by it. */
  readonly id: number;
  /** What must be crossed. A wall is closed until it is breached. */
  readonly kind: LinkKind;
  /** The place left. */
  readonly from: Place;
  /** The place entered. */
  readonly to: Place;
}

/** A way between the surface and the underground. */
export interface Access {
  /** Its name on the map, by which a scenario chooses it. */
  readonly letter: string;
  /** The hex or zone at its top. */
  readonly surface: Place;
  /** The space at its foot. */
  readonly underground: Place;
}

/** The maps of a battle, as a graph of locations. */
export interface Town {
  /** Every location, at its place. */
  readonly locations: readonly Location[];
  /** For each place, the links that leave it. */
  readonly links: readonly (readonly Link[])[];
  /** For each cell, the hex or zone that covers it, or -1 where there is no map. */
  readonly placeAt: readonly Place[];
  /** Each building's zones and roofs, by a name such as `A25`. */
  readonly buildings: ReadonlyMap<string, readonly Place[]>;
  /** Every way underground on the maps. Only those with a real exit are open in a battle. */
  readonly accesses: readonly Access[];
  /** The underground spaces from which a tunnel leaves the map. */
  readonly offMapEnds: readonly Place[];
}

/** A town, with the tables that only the rules and the drawing read. */
export interface BuiltTown extends Town {
  readonly grid: Grid;
  /** One more than the highest link id. */
  readonly linkCount: number;
  readonly placeNamed: ReadonlyMap<string, Place>;
}

/** What play has added to the map, for line of sight. */
export interface Obstacles {
  /** The ids of the breached links. The array is replaced when it changes, so it can key a cache. */
  readonly breaches: readonly number[];
  /** The height of the vehicle, wreck or smoke in an outdoor location, or 0. */
  heightAt(place: Place): number;
  hasSmoke(place: Place): boolean;
}

/** A clear line between two locations. */
export interface Sight {
  /** The outdoor locations on it, from the viewer's end, the two ends left out. */
  readonly between: readonly Place[];
  /** Whether it crosses an outer wall on a side of the viewer's own cell, and of the target's. */
  readonly viewerBehindWall: boolean;
  readonly targetBehindWall: boolean;
}
