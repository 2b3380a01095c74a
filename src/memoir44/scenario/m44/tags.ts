import { listOf, truth, whole } from '../../../core/parse.js';
import type { BoardType } from '../../board/board.js';
import { enemyOf, type Side } from '../../side.js';
import { LIMITS } from '../limits.js';
import { hexSchema, sideSchema } from '../piece-schemas.js';
import type { HexName } from '../scenario.js';
import type { Marker } from './markers.js';
import { nameSchema, type Part } from './part.js';
import { lookUp, TABLES, type MedalTerms, type TagRole } from './tables.js';

interface TagOnHex {
  readonly tag: Part;
  readonly hex: HexName;
  readonly board: BoardType;
  /** The side that its name gives. */
  readonly side?: Side;
  /** Only a behaviour that is known. */
  readonly behaviour?: string;
}

const flagSchema = truth();
export const medalsSchema = whole(1, LIMITS.medals);
export const countSchema = whole(1, LIMITS.hexes);

/** Whether enough hexes are listed. Lowering the count instead would hand out unearned medals. */
export function isPossible(part: Part, count: number, hexes: readonly HexName[]): boolean {
  if (count <= hexes.length) return true;
  part.warn({ kind: 'too-few-hexes', needed: count, listed: hexes.length });
  return false;
}

/** The tag's own hex, then the rest of its group. */
function readHexes({ tag, hex, board }: TagOnHex): HexName[] {
  const group = tag.optional('group', listOf(hexSchema(board), LIMITS.hexes)) ?? [];
  return [...new Set([hex, ...group])];
}

function readMedal(found: TagOnHex): Marker[] {
  const { tag, side, behaviour = '' } = found;
  const hexes = readHexes(found);
  const medal = tag.part('medal');
  let terms: MedalTerms = {
    side: medal.optional('side', sideSchema) ?? side,
    medals: medal.optional('counts_for', medalsSchema),
    count: medal.optional('nbr_hex', countSchema),
    ...lookUp(TABLES.medalBehaviours, behaviour),
  };
  for (const [flag, meaning] of Object.entries(TABLES.medalFlags)) {
    if (medal.optional(flag, flagSchema)) terms = { ...terms, ...meaning };
  }
  if (medal.optional('any_hex', flagSchema)) {
    // The tag's picture does not say who attacks: without a `side`, it is the Allies.
    const taker = medal.optional('side', sideSchema) ?? 'allies';
    terms = { ...terms, side: taker, heldBy: enemyOf(taker), count: 1 };
  }
  medal.finish('medal');
  const { medals, count = 1 } = terms;
  if (!isPossible(tag, count, hexes)) return [];
  const unusual = (value?: number) => (value === 1 ? undefined : value);
  return [{ kind: 'hold', hexes, ...terms, medals: unusual(medals), count: unusual(count) }];
}

function readExit(found: TagOnHex): Marker[] {
  const hexes = readHexes(found);
  const side = found.tag.optional('side', sideSchema);
  return [side ? { kind: 'exit', side, hexes } : { kind: 'sideless-exit', hexes }];
}

function readMines({ tag }: TagOnHex, { hasMedal = false } = {}): Marker[] {
  const owner = tag.optional('side', sideSchema);
  if (!owner) tag.warn({ kind: 'no-minefield-side', hasMedal });
  const mines: Marker = { kind: 'feature', feature: { kind: 'minefield', owner } };
  return hasMedal && owner ? [mines, { kind: 'decoy-medal', side: enemyOf(owner) }] : [mines];
}

const READERS: Record<TagRole, (found: TagOnHex) => Marker[]> = {
  medal: readMedal,
  exit: readExit,
  mines: (found) => readMines(found),
  'decoy-mines': (found) => readMines(found, { hasMedal: true }),
  camouflage: () => [{ kind: 'trait', trait: 'camouflaged' }],
  ornament: () => [],
  'battle-star'({ tag }) {
    tag.warn({ kind: 'battle-star' });
    return [];
  },
};

export function readTag(tag: Part, hex: HexName, board: BoardType): Marker[] {
  const name = tag.required('name', nameSchema);
  const written = tag.lenient('behavior', nameSchema);
  const row = lookUp(TABLES.tags, name);
  // The name is only a picture, so a behaviour overrules it.
  const ruling = lookUp(TABLES.medalBehaviours, written ?? '')
    ? 'medal'
    : lookUp(TABLES.tagBehaviours, written ?? '');
  const role = ruling ?? row?.role;
  if (role === undefined) {
    tag.warn({ kind: 'unknown-tag', name, ...(written && { behaviour: written }) });
    return [];
  }
  if (written && !ruling) tag.warn({ kind: 'unknown-tag-behaviour', behaviour: written });
  const markers = READERS[role]({ tag, hex, board, side: row?.side, behaviour: ruling && written });
  tag.skip('orientation');
  tag.finish('tag', name);
  return markers;
}
