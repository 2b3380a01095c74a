import { boardOf, makeHexName, parseHexName } from '../../board/board.js';
import type { TerrainKind } from '../../board/terrain-kinds.js';
import type { Side } from '../../side.js';
import type { HexName, Scenario } from '../scenario.js';
import { fold } from './sentences.js';

export const hexesOf = ({ terrain }: Scenario, ...kinds: TerrainKind[]): HexName[] =>
  terrain.filter(({ kind }) => kinds.includes(kind)).map(({ hex }) => hex);

export const hasTerrain = (scenario: Scenario, ...kinds: TerrainKind[]): boolean =>
  hexesOf(scenario, ...kinds).length > 0;

export function neighboursOf(scenario: Scenario, name: HexName): HexName[] {
  const board = boardOf(scenario.board);
  return board.neighbours[parseHexName(board, name)]!.map((hex) => makeHexName(board, hex));
}

/** The hexes in groups that touch. */
export function clustersOf(scenario: Scenario, hexes: readonly HexName[]): HexName[][] {
  const left = new Set(hexes);
  const clusters: HexName[][] = [];
  for (const first of left) {
    left.delete(first);
    const cluster = [first];
    for (const hex of cluster) {
      cluster.push(...neighboursOf(scenario, hex).filter((next) => left.delete(next)));
    }
    clusters.push(cluster);
  }
  return clusters;
}

/** The one group of these hexes that bears a label which the text names, or else lies beside it. */
export function placeNamed(
  scenario: Scenario,
  text: string,
  hexes: readonly HexName[],
): HexName[] | undefined {
  const labelled = (scenario.labels ?? [])
    .filter((label) => fold(label.text) !== '' && ` ${text} `.includes(` ${fold(label.text)} `))
    .map(({ hex }) => hex);
  const clusters = clustersOf(scenario, hexes);
  const on = (near: HexName[]) => clusters.filter((all) => all.some((hex) => near.includes(hex)));
  const under = on(labelled);
  const found = under.length > 0 ? under : on(labelled.flatMap((h) => neighboursOf(scenario, h)));
  return found.length === 1 ? found[0] : undefined;
}

export function baselineOf(scenario: Scenario, side: Side): HexName[] {
  const board = boardOf(scenario.board);
  const line = side === scenario.top ? 0 : board.rows - 1;
  return [...board.row].flatMap((row, hex) => (row === line ? makeHexName(board, hex) : []));
}

/** Whether a hex lies on the printed beach or next to it. */
export function isByBeach(scenario: Scenario, name: HexName): boolean {
  const board = boardOf(scenario.board);
  const row = board.row[parseHexName(board, name)]!;
  const laid = hexesOf(scenario, 'beach');
  return (
    (scenario.face === 'beach' && row >= board.beachRows.beach - 1) ||
    neighboursOf(scenario, name).some((hex) => laid.includes(hex))
  );
}
