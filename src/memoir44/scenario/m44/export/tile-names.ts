import { boardOf, makeHexName, parseHexName } from '../../../board/board.js';
import { runsTowards } from '../../../board/course.js';
import type { TerrainKind } from '../../../board/terrain-kinds.js';
import type { Feature } from '../../../board/terrain.js';
import type { HexName, Scenario } from '../../scenario.js';
import { lookUp, TABLES } from '../tables.js';
import { EDITOR, firstTurn } from './editor.js';
import { best, namesWhere } from './json.js';

/** What the name of a tile means, without any behaviour. */
export function meaningOf(name: unknown): Feature | undefined {
  const row = lookUp(TABLES.tiles, String(name).trim());
  return typeof row === 'string' ? { kind: row } : row;
}

/** The behaviour that makes a kind out of another, as a cliff out of a hill. */
export const behaviourFor = (kind: TerrainKind): string | undefined =>
  namesWhere(TABLES.tileBehaviours, ({ becomes }) => becomes === kind)[0];

/** The kinds of tile that a behaviour turns into this one. */
export const basesOf = (kind: TerrainKind): readonly TerrainKind[] =>
  TABLES.tileBehaviours[behaviourFor(kind) ?? '']?.on ?? [];

const isWater = (kind: TerrainKind): boolean =>
  Object.keys(EDITOR.waterShapes).some((name) =>
    [kind, ...basesOf(kind)].includes(meaningOf(name)!.kind),
  );

/** How well a tile of water, so turned, joins the water around it. */
function flow(name: string, { orientation = 1 }: Feature, at: HexName, scenario: Scenario): number {
  const shape = EDITOR.waterShapes[name];
  if (!shape || firstTurn(shape, orientation) !== orientation) return -Infinity;
  const board = boardOf(scenario.board);
  const hex = parseHexName(board, at);
  const wet = new Set(scenario.terrain.filter(({ kind }) => isWater(kind)).map((one) => one.hex));
  const tile: Feature = { kind: 'river', shape, orientation };
  return board.neighbours[hex]!.filter(
    (next) => runsTowards(board, tile, hex, next) === wet.has(makeHexName(board, next)),
  ).length;
}

/** The editor's name for a tile: the `old` one if it still fits, or else the one that looks best. */
export function tileName(
  feature: Feature,
  hex: HexName,
  scenario: Scenario,
  old: unknown,
): string | undefined {
  const isKind = (name: unknown) => meaningOf(name)?.kind === feature.kind;
  const fits = (name: unknown) => isKind(name) && meaningOf(name)!.shape === feature.shape;
  if (typeof old === 'string' && fits(old)) return old;
  const names = Object.keys(TABLES.tiles).filter((n) => isKind(n) && !EDITOR.absent.includes(n));
  if (isWater(feature.kind)) return best(names, (name) => flow(name, feature, hex, scenario));
  const art = EDITOR.art[scenario.face] ?? [];
  return best(names, (name) => (fits(name) ? 2 : 0) + (art.includes(name) ? 1 : 0));
}
