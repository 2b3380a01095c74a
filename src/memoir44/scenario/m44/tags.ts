import { listOf, truth, whole } from '../../../core/parse.js';
import { quote } from '../../../core/suggest.js';
import type { BoardType } from '../../board/board.js';
import { LIMITS } from '../limits.js';
import { hexSchema, sideSchema } from '../piece-schemas.js';
import type { HexName, Objective } from '../scenario.js';
import { nameSchema, type Part } from './part.js';
import { lookUp, TABLES, type MedalTerms, type Tag } from './tables.js';

/** What a tag means. A bare marker is harmless only at the far end of another tag's exit. */
export type Marker = Objective | { readonly kind: 'bare-exit-marker' };

interface TagOnHex {
  readonly tag: Part;
  readonly row: Tag;
  readonly behaviour?: string;
  /** The tag's own hex, then the rest of its group. */
  readonly hexes: readonly HexName[];
}

const flagSchema = truth();
export const medalsSchema = whole(1, LIMITS.medals);
export const countSchema = whole(1, LIMITS.hexes);

/** Whether enough hexes are listed. Lowering the count instead would hand out unearned medals. */
export function isPossible(part: Part, count: number, hexes: readonly HexName[]): boolean {
  if (count <= hexes.length) return true;
  const cause = `An objective needs ${count} hexes but lists only ${hexes.length}`;
  part.warn('impossible-objective', `${cause}, so it is left out`);
  return false;
}

function warnOfBehaviour(tag: Part, behaviour: string): void {
  const what = `The behaviour ${quote(behaviour)} of a tag`;
  tag.warn('unknown-behaviour', `${what} is not known, so it is ignored`);
}

function readMedal({ tag, row, behaviour, hexes }: TagOnHex): Marker | undefined {
  const medal = tag.part('medal');
  const fromBehaviour = behaviour === undefined ? {} : lookUp(TABLES.medalBehaviours, behaviour);
  if (behaviour !== undefined && fromBehaviour === undefined) warnOfBehaviour(tag, behaviour);
  let terms: MedalTerms = {
    side: medal.optional('side', sideSchema) ?? row.side,
    medals: medal.optional('counts_for', medalsSchema),
    count: medal.optional('nbr_hex', countSchema),
    ...fromBehaviour,
  };
  for (const [flag, meaning] of Object.entries(TABLES.medalFlags)) {
    if (medal.optional(flag, flagSchema)) terms = { ...terms, ...meaning };
  }
  medal.finish('a medal');
  const { medals, count = 1 } = terms;
  if (!isPossible(tag, count, hexes)) return undefined;
  return {
    kind: 'hold',
    hexes,
    ...terms,
    medals: medals === 1 ? undefined : medals,
    count: count === 1 ? undefined : count,
  };
}

function readExit({ tag, behaviour, hexes }: TagOnHex): Marker | undefined {
  const side = tag.optional('side', sideSchema);
  if (behaviour === undefined) return { kind: 'bare-exit-marker' };
  if (behaviour.toUpperCase() !== 'EXIT_MARKER') warnOfBehaviour(tag, behaviour);
  else if (side === undefined) tag.warn('missing-value', 'An exit has no side, so it is left out');
  else return { kind: 'exit', side, hexes };
  return undefined;
}

const READERS: Record<Tag['role'], (tag: TagOnHex) => Marker | undefined> = {
  medal: readMedal,
  exit: readExit,
};

export function readTag(tag: Part, hex: HexName, board: BoardType): Marker | undefined {
  const name = tag.required('name', nameSchema);
  const behaviour = tag.lenient('behavior', nameSchema);
  const row = lookUp(TABLES.tags, name);
  if (row === undefined) {
    const what = `The tag ${quote(name)}${behaviour ? ` (${quote(behaviour)})` : ''}`;
    tag.warn('unknown-tag', `${what} is not known, so it is left out`);
    return undefined;
  }
  const group = tag.optional('group', listOf(hexSchema(board), LIMITS.hexes)) ?? [];
  const marker = READERS[row.role]({ tag, row, behaviour, hexes: [...new Set([hex, ...group])] });
  tag.skip('orientation');
  tag.finish(`the tag ${quote(name)}`);
  return marker;
}
