import data from '../../../../data/memoir44/m44.json';
import type { BoardType } from '../../board/board.js';
import type { TerrainKind } from '../../board/terrain-kinds.js';
import type { Side } from '../../side.js';
import type { UnitType } from '../../unit-types.js';
import type { HoldObjective, Traits } from '../scenario.js';

type Table<Row> = Readonly<Record<string, Row>>;

interface TileBehaviour {
  /** The kinds for which it has a meaning. The default is all. */
  readonly on?: readonly TerrainKind[];
  readonly becomes?: TerrainKind;
  readonly adds?: readonly TerrainKind[];
}

export interface UnitKind {
  readonly type: UnitType;
  /** What the unit really is, where `type` is only the nearest that the rules have. */
  readonly standsInFor?: string;
}

export interface FigureSet {
  readonly side: Side;
  readonly nation: string;
  /** These figures also stand for the other nations of their side. */
  readonly generic?: boolean;
  /** National rules that come with the figures, and that the library does not play. */
  readonly missingRules?: string;
}

/** A unit that files tell from others only by its number of figures. */
interface UnitByFigures extends UnitKind {
  readonly name: string;
  readonly figures: number;
  readonly withoutBadge?: boolean;
}

/** What a badge or a behaviour does to a unit. An empty row is a mere marker. */
export interface UnitChange {
  readonly becomes?: Readonly<Partial<Record<UnitType, UnitType>>>;
  readonly traits?: Traits;
  /** Unit names on which it is a mere marker. */
  readonly notOn?: readonly string[];
}

export interface Tag {
  readonly role: 'medal' | 'exit';
  readonly side?: Side;
}

export type MedalTerms = Omit<HoldObjective, 'kind' | 'hexes'>;

interface Tables {
  readonly boards: Table<BoardType>;
  readonly tiles: Table<TerrainKind>;
  readonly tileBehaviours: Table<TileBehaviour>;
  readonly unitKinds: Table<UnitKind>;
  readonly figureSets: Table<FigureSet>;
  readonly unitsByFigures: readonly UnitByFigures[];
  readonly badges: Table<UnitChange>;
  readonly unitBehaviours: Table<UnitChange>;
  readonly tags: Table<Tag>;
  readonly medalBehaviours: Table<MedalTerms>;
  readonly medalFlags: Table<MedalTerms>;
}

/** What each name in a `.m44` file means. */
export const TABLES = data as Tables;

/** The row of that name in any letter case. A name such as `constructor` finds nothing. */
export function lookUp<Row>(table: Table<Row>, name: string): Row | undefined {
  if (Object.hasOwn(table, name)) return table[name];
  const typed = name.toLowerCase();
  const key = Object.keys(table).find((candidate) => candidate.toLowerCase() === typed);
  return key === undefined ? undefined : table[key];
}
