import type { TerrainKind } from '../board/terrain-kinds.js';
import type { Terrain } from '../board/terrain.js';
import type { Side } from '../side.js';
import { PRINTED } from '../tables.js';
import type { HexName, Scenario } from './scenario.js';

// What the consistency checks ask, and so what the `.m44` reader must ask first.

const WITH_A_COURSE: readonly TerrainKind[] = [
  'road',
  'hill-road',
  'railway',
  'rail-station',
  'rail-bridge',
  'level-crossing',
  'wadi',
];

/** A user's terrain has none, and so no owner, no course and no bridge. */
const printedRow = (kind: TerrainKind): Terrain | undefined => PRINTED.terrain[kind];

export const takesShape = (kind: TerrainKind): boolean => WITH_A_COURSE.includes(kind);

export const takesOwner = (kind: TerrainKind): boolean =>
  printedRow(kind)?.ownerOnly || kind === 'minefield';

export const bridgesOf = ({ terrain }: Scenario): HexName[] =>
  terrain.filter(({ kind }) => printedRow(kind)?.spansWater).map(({ hex }) => hex);

export const hasExit = ({ objectives = [] }: Scenario, side: Side): boolean =>
  objectives.some((objective) => objective.kind === 'exit' && objective.side === side);
