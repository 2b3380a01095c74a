import data from '../../../../data/memoir44/m44.json';
import { remembered } from '../../../core/remembered.js';
import type { BoardType } from '../../board/board.js';
import type { TerrainKind } from '../../board/terrain-kinds.js';
import type { Shape } from '../../board/terrain.js';
import type { Side } from '../../side.js';
import type { UnitClass, UnitType } from '../../unit-types.js';
import type { HoldObjective, Traits } from '../scenario.js';
import type { NationRules } from '../special-rules.js';
import type { Site } from './markers.js';

type Table<Row> = Readonly<Record<string, Row>>;

interface TileBehaviour {
  /** The kinds for which it has a meaning. The default is all. */
  readonly on?: readonly TerrainKind[];
  readonly becomes?: TerrainKind;
  readonly adds?: readonly TerrainKind[];
  readonly marks?: Site;
}

/** A piece that files list as a tile: a unit, or a craft for the hex's unit. */
export type UnitTile = { readonly type: UnitType } | { readonly carries: 'landingCraft' };

export interface UnitKind {
  readonly type: UnitType;
}

export interface FigureSet {
  readonly side: Side;
  readonly nation: string;
  /** These figures also stand for the other nations of their side. */
  readonly generic?: boolean;
  /** The nation's rule that comes with the figures. */
  readonly rule?: keyof NationRules;
}

/** A unit that files tell from others only by its number of figures. */
interface UnitByFigures extends UnitKind {
  readonly name: string;
  readonly figures: number;
  readonly withoutBadge?: boolean;
}

/** What a badge, a behaviour or equipment does to a unit. An empty row is a mere marker. */
export interface UnitChange {
  /** It applies only to a unit of the same class. */
  readonly becomes?: UnitType;
  /** It applies to a unit of any class. */
  readonly onAnyUnit?: boolean;
  readonly traits?: Traits;
  /** Unit names on which it is a mere marker. */
  readonly notOn?: readonly string[];
  /** On a unit that it does not fit, it is a mere marker, not a mistake. */
  readonly markerElsewhere?: boolean;
}

export type TagRole =
  'medal' | 'exit' | 'mines' | 'decoy-mines' | 'camouflage' | 'battle-star' | 'ornament';

interface Tag {
  readonly role: TagRole;
  readonly side?: Side;
}

export type MedalTerms = Omit<HoldObjective, 'kind' | 'hexes'>;

interface Tables {
  readonly boards: Table<BoardType>;
  readonly tiles: Table<TerrainKind | { readonly kind: TerrainKind; readonly shape: Shape }>;
  readonly tileBehaviours: Table<TileBehaviour>;
  readonly unitTiles: Table<UnitTile>;
  /** In the order of their numbers, from 1. */
  readonly unitClasses: readonly UnitClass[];
  readonly unitKinds: Table<UnitKind>;
  readonly figureSets: Table<FigureSet>;
  readonly unitsByFigures: readonly UnitByFigures[];
  readonly badges: Table<UnitChange>;
  readonly unitBehaviours: Table<UnitChange>;
  readonly equipment: Table<UnitChange>;
  readonly tags: Table<Tag>;
  readonly tagBehaviours: Table<TagRole>;
  readonly medalBehaviours: Table<MedalTerms>;
  readonly medalFlags: Table<MedalTerms>;
}

/** What each name in a `.m44` file means. */
export const TABLES = data as Tables;

const inSmallLetters = remembered(
  (table: Table<unknown>) =>
    new Map(Object.entries(table).map(([key, row]) => [key.toLowerCase(), row])),
);

/** The row of that name in any letter case. A name such as `constructor` finds nothing. */
export function lookUp<Row>(table: Table<Row>, name: string): Row | undefined {
  return inSmallLetters(table).get(name.toLowerCase()) as Row | undefined;
}
