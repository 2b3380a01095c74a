import { deepFreeze } from '../../core/commit.js';
import type { Hex } from '../../core/hex.js';
import {
  boardOf,
  isInBoardSection,
  mirror,
  parseHexName,
  sectionBit,
  SECTIONS,
  type Board,
} from '../board/board.js';
import type { Feature } from '../board/terrain.js';
import type { Side } from '../side.js';
import type { Position } from '../state.js';
import type { Tables } from '../tables.js';
import type { UnitType } from '../unit-types.js';
import type { HexName, Objective, Scenario, Traits } from './scenario.js';

/** A unit as it enters the game. */
export interface Deployment {
  readonly side: Side;
  readonly hex: Hex;
  readonly type: UnitType;
  readonly figures: number | undefined;
  readonly traits: Traits;
}

/** A scenario, worked out once into what the rules read. */
export interface Plan {
  readonly board: Board;
  readonly top: Side;
  /** For each hex, the bits of its sections as each side names them. */
  readonly sections: Readonly<Record<Side, Uint8Array>>;
  /** The terrain at the start. */
  readonly terrain: Position['terrain'];
  /** The units at the start. All the scenario's games share their traits. */
  readonly units: readonly Deployment[];
  readonly objectives: readonly { readonly terms: Objective; readonly hexes: readonly Hex[] }[];
  /** For each hex, whether a unit's coming or going can change the score. */
  readonly watched: readonly boolean[];
  /** Whether the start of a turn can change the score. */
  readonly watchesTurnStart: boolean;
  /** Whether the end of a turn can end the game. */
  readonly watchesTurnEnd: boolean;
  /** The hex of one of the scenario's names. */
  readonly hexOf: (name: HexName) => Hex;
}

function printedGround(scenario: Scenario, board: Board, hex: Hex): Feature[] {
  if (scenario.face !== 'beach') return [];
  const kind = (['ocean', 'shore', 'beach'] as const).find(
    (k) => board.row[hex]! >= board.beachRows[k],
  );
  return kind ? [{ kind }] : [];
}

function layTerrain(scenario: Scenario, board: Board, table: Tables['terrain']): Feature[][] {
  const laid = board.row.map((): Feature[] => []);
  const occupier = new Map(scenario.units.map((unit) => [unit.hex, unit.side]));
  for (const { hex, ...feature } of scenario.terrain) {
    const owner = feature.owner ?? (table[feature.kind].ownerOnly ? occupier.get(hex) : undefined);
    laid[parseHexName(board, hex)]!.push(owner ? { ...feature, owner } : feature);
  }
  return laid.map((features, hex) => {
    const tiles = features.filter(({ kind }) => !table[kind].overlay);
    const overlays = features.filter(({ kind }) => table[kind].overlay);
    return [...(tiles.length > 0 ? tiles : printedGround(scenario, board, hex)), ...overlays];
  });
}

const sectionsFor = (board: Board, atTop: boolean): Uint8Array =>
  Uint8Array.from(board.row, (_, hex) =>
    SECTIONS.filter((section) =>
      isInBoardSection(board, hex, atTop ? mirror(section) : section),
    ).reduce((bits, section) => bits | sectionBit(section), 0),
  );

export function makePlan(scenario: Scenario, tables: Tables): Plan {
  const board = boardOf(scenario.board);
  const known = new Map<HexName, Hex>();
  const hexOf = (name: HexName): Hex => {
    if (!known.has(name)) known.set(name, parseHexName(board, name));
    return known.get(name)!;
  };
  const objectives = [...(scenario.objectives ?? [])].map((terms) => ({
    terms,
    hexes: 'hexes' in terms ? [...terms.hexes].map(hexOf) : [],
  }));
  const watchesAll = objectives.some(({ terms }) => terms.kind === 'empty-section');
  const named = new Set(objectives.flatMap(({ hexes }) => hexes));
  return {
    board,
    top: scenario.top,
    sections: {
      allies: sectionsFor(board, scenario.top === 'allies'),
      axis: sectionsFor(board, scenario.top === 'axis'),
    },
    terrain: deepFreeze(layTerrain(scenario, board, tables.terrain)),
    units: scenario.units.map(({ side, hex, type, figures, ...traits }) => ({
      side,
      hex: hexOf(hex),
      type,
      figures,
      traits: deepFreeze(traits),
    })),
    objectives,
    watched: board.row.map((_, hex) => watchesAll || named.has(hex)),
    watchesTurnStart: objectives.some(({ terms }) => 'turnStart' in terms && terms.turnStart),
    watchesTurnEnd: objectives.some(({ terms }) => 'turnEnd' in terms && terms.turnEnd),
    hexOf,
  };
}
