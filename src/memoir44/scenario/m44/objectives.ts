import { quote } from '../../../core/suggest.js';
import type { BoardType } from '../../board/board.js';
import { SIDES } from '../../side.js';
import { hexesSchema, sideSchema } from '../piece-schemas.js';
import type { Objective } from '../scenario.js';
import type { Contents } from './hexagons.js';
import type { Part } from './part.js';
import { countSchema, isPossible } from './tags.js';
import type { Warnings } from './warnings.js';

/** The objectives that tags mark. All the exits of a side become one, so that none overlap. */
export function gatherObjectives(hexes: readonly Contents[], warnings: Warnings): Objective[] {
  const objectives: Objective[] = [];
  const exits = { allies: new Set<string>(), axis: new Set<string>() };
  const bare: string[] = [];
  for (const { name, markers } of hexes) {
    for (const marker of markers.values()) {
      if (marker.kind === 'bare-exit-marker') bare.push(name);
      else if (marker.kind === 'hold') objectives.push(marker);
      else if (marker.kind === 'exit') for (const hex of marker.hexes) exits[marker.side].add(hex);
    }
  }
  for (const side of SIDES) {
    if (exits[side].size > 0) objectives.push({ kind: 'exit', side, hexes: [...exits[side]] });
  }
  for (const hex of bare.filter((name) => !exits.allies.has(name) && !exits.axis.has(name))) {
    warnings.add('missing-value', 'An exit marker has no behaviour, so it is left out', hex);
  }
  return objectives;
}

function readSuddenDeath(terms: Part, board: BoardType): Objective[] {
  const side = terms.required('side', sideSchema);
  const hexes = terms.required('group', hexesSchema(board));
  const count = terms.optional('number', countSchema);
  terms.finish('a sudden death');
  return isPossible(terms, count ?? 1, hexes) ? [{ kind: 'sudden-death', side, hexes, count }] : [];
}

/** The ways to win that `game_info` gives. */
export function readVictory(info: Part, board: BoardType): Objective[] {
  const victory = info.part('victory');
  const objectives: Objective[] = [];
  for (const condition of [...info.parts('victory_conditions'), ...victory.parts('condition')]) {
    for (const key of condition.keys()) {
      if (key === 'standard') condition.part(key).finish('the standard victory');
      else if (key === 'group_sudden_death') {
        objectives.push(...readSuddenDeath(condition.part(key), board));
      } else {
        const what = `The victory condition ${quote(key)}`;
        condition.warn('unknown-option', `${what} is not known, so it is ignored`);
      }
    }
  }
  victory.finish('"victory"');
  return objectives;
}
