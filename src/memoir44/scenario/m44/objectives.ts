import type { Hex } from '../../../core/hex.js';
import type { BoardType } from '../../board/board.js';
import { enemyOf, SIDES } from '../../side.js';
import { hexesSchema, sideSchema } from '../piece-schemas.js';
import type { HexName, HoldObjective, Objective, Scenario } from '../scenario.js';
import { nearerSide } from './armies.js';
import type { Contents } from './hexagons.js';
import type { Part } from './part.js';
import { countSchema, isPossible } from './tags.js';
import type { Warnings } from './warnings.js';

/** A tent whose permanent medal is gained at the start of a turn is taken off the board then. */
function withTent(medal: HoldObjective, board: readonly Contents[]): HoldObjective {
  const hasTent = board.some(
    ({ name, features }) =>
      medal.hexes.includes(name) &&
      [...features.values()].some(({ kind }) => kind === 'headquarters'),
  );
  const isRemoved = hasTent && medal.turnStart && medal.kept === 'for-good';
  return isRemoved ? { ...medal, removes: 'headquarters' } : medal;
}

/** The objectives that tags mark. All the exits of a side become one, so that none overlap. */
export function gatherObjectives(
  seats: Pick<Scenario, 'board' | 'top'>,
  hexes: readonly Contents[],
  warnings: Warnings,
): Objective[] {
  const objectives: Objective[] = [];
  const exits = { allies: new Set<string>(), axis: new Set<string>() };
  const sideless: { hex: Hex; name: HexName; group: readonly HexName[] }[] = [];
  for (const { hex, name, markers } of hexes) {
    for (const marker of markers.values()) {
      if (marker.kind === 'sideless-exit') sideless.push({ hex, name, group: marker.hexes });
      else if (marker.kind === 'hold') objectives.push(withTent(marker, hexes));
      else if (marker.kind === 'exit') for (const hex of marker.hexes) exits[marker.side].add(hex);
    }
  }
  const isNew = (name: HexName): boolean => SIDES.every((side) => !exits[side].has(name));
  for (const { hex, name, group } of sideless.filter(({ group }) => group.some(isNew))) {
    // An army breaks out through its enemy's lines.
    const side = enemyOf(nearerSide(seats, hex));
    for (const other of group) exits[side].add(other);
    warnings.add({ kind: 'guessed-exit-side', side }, name);
  }
  for (const side of SIDES) {
    if (exits[side].size > 0) objectives.push({ kind: 'exit', side, hexes: [...exits[side]] });
  }
  return objectives;
}

function readSuddenDeath(terms: Part, board: BoardType): Objective[] {
  const side = terms.required('side', sideSchema);
  const hexes = terms.required('group', hexesSchema(board));
  const count = terms.optional('number', countSchema);
  terms.finish('sudden-death');
  return isPossible(terms, count ?? 1, hexes)
    ? [{ kind: 'sudden-death', side, hexes, count, turnEnd: true }]
    : [];
}

/** The ways to win that `game_info` gives. */
export function readVictory(info: Part, board: BoardType): Objective[] {
  const victory = info.part('victory');
  const objectives: Objective[] = [];
  for (const condition of [...info.parts('victory_conditions'), ...victory.parts('condition')]) {
    for (const key of condition.keys()) {
      if (key === 'standard') condition.part(key).finish('standard-victory');
      else if (key === 'group_sudden_death') {
        objectives.push(...readSuddenDeath(condition.part(key), board));
      } else condition.warn({ kind: 'unknown-victory-condition', key });
    }
  }
  victory.finish('key', 'victory');
  return objectives;
}
