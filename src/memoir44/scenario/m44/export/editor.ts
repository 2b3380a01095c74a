import data from '../../../../../data/memoir44/m44-editor.json';
import type { BoardFace } from '../../../board/board.js';
import type { TerrainKind } from '../../../board/terrain-kinds.js';
import type { Shape } from '../../../board/terrain.js';
import type { UnitType } from '../../../unit-types.js';

interface Editor {
  /** The `meta_data` of a file that was never uploaded. */
  readonly header: Readonly<Record<string, string>>;
  /** Tiles and sets of figures that the reader takes, but that the editor is not known to have. */
  readonly absent: readonly string[];
  /** The overlays of the `obstacle` layer. The others are `rect_terrain`. */
  readonly obstacles: readonly TerrainKind[];
  /** The tiles that are painted to match a face of the board. */
  readonly art: Readonly<Partial<Record<BoardFace, readonly string[]>>>;
  /** The kinds that always carry an `orientation`, besides those with a course. */
  readonly oriented: readonly TerrainKind[];
  /** How many orientations a shape has, if its symmetry leaves fewer than six. */
  readonly turns: Readonly<Partial<Record<Shape, number>>>;
  /** The course painted on each tile of water. A scenario does not hold it. */
  readonly waterShapes: Readonly<Record<string, Shape>>;
  /** Whose emblem a badge shows, where several badges mean the same. */
  readonly badgeNations: Readonly<Record<string, string>>;
  /** The units whose badge goes on elite figures. */
  readonly eliteFigures: readonly UnitType[];
  /** The units whose badge goes on the figures of a vehicle. */
  readonly vehicles: readonly UnitType[];
}

/** How the editor's own files choose among names that mean the same to the reader. */
export const EDITOR = data as Editor;

/** The first orientation in which a shape looks the same. */
export const firstTurn = (shape: Shape = 'straight', orientation = 1): number =>
  ((orientation - 1) % (EDITOR.turns[shape] ?? 6)) + 1;
