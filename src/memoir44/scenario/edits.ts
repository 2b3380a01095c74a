import * as v from 'valibot';
import { HexfrontError } from '../../core/errors.js';
import { fields, isRecord, listOf, parseWith } from '../../core/parse.js';
import { quote } from '../../core/suggest.js';
import { LIMITS } from './limits.js';
import type { HexName } from './scenario.js';

/** New values for some keys. `null` takes a key away. */
export type Overrides<T> = { readonly [K in keyof T]?: T[K] | null };

/** @inline */
interface OnHexes {
  /** If given, the printed names of the hexes to pick from. Each must have a piece that fits. */
  readonly hexes?: readonly string[];
}

/** One step in changing a list of a scenario's pieces. `Key` names the fields to pick them by. */
export type Edit<Piece, Key extends keyof Piece> =
  | {
      /** A new piece, in full. */
      readonly add: Piece;
    }
  | {
      /** Picks the pieces that have all of these values. There must be one. */
      readonly where: Partial<Pick<Piece, Key>> & OnHexes;
      /** Their new values. */
      readonly set: Overrides<Piece>;
    }
  | {
      /** Picks pieces as `where` does, and takes them away. */
      readonly remove: Partial<Pick<Piece, Key>> & OnHexes;
    };

export interface Selection {
  readonly hexes?: readonly HexName[];
  readonly [key: string]: unknown;
}

/** How the edits read one of a scenario's lists. */
export interface PieceList<Piece> {
  readonly noun: string;
  readonly piece: v.GenericSchema<unknown, Piece>;
  readonly where: v.GenericSchema<unknown, Selection>;
  hexesOf(piece: Piece): readonly HexName[];
  /** What a selection picks from, if not the list itself. A changed stranger joins the list. */
  candidates?(pieces: readonly Piece[], where: Selection): readonly Piece[];
}

export const overridesSchema = v.custom<Readonly<Record<string, unknown>>>(
  isRecord,
  ({ input }) => `Expected an object, but found ${quote(input)}`,
);

export const parseOption = <T>(
  schema: v.GenericSchema<unknown, T>,
  value: unknown,
  place: string,
) => parseWith(schema, value, 'invalid-argument', place);

/** A key that is taken away stays, as `undefined`, so that a misspelt one is still refused. */
export const overridden = (base: object | undefined, overrides: object = {}): object => ({
  ...base,
  ...Object.fromEntries(
    Object.entries(overrides)
      .filter(([, value]) => value !== undefined)
      .map(([key, value]) => [key, value ?? undefined]),
  ),
});

function fail(cause: string, place: string): never {
  throw new HexfrontError('invalid-argument', cause, place);
}

/** A selection that misses is a mistake, and so is each of its hexes that does. */
function select<Piece extends object>(
  pieces: readonly Piece[],
  where: Selection,
  list: PieceList<Piece>,
  place: string,
): Set<Piece> {
  const { hexes, ...values } = where;
  const wanted = Object.entries(values).filter(([, value]) => value !== undefined);
  const named = new Set(hexes);
  const chosen = (list.candidates?.(pieces, where) ?? pieces).filter(
    (piece) =>
      wanted.every(([key, value]) => piece[key as keyof Piece] === value) &&
      (!hexes || list.hexesOf(piece).some((hex) => named.has(hex))),
  );
  const reached = new Set(chosen.flatMap((piece) => list.hexesOf(piece)));
  const missed = hexes?.find((hex) => !reached.has(hex));
  if (chosen.length > 0 && !missed) return new Set(chosen);
  const terms = wanted.map(([key, value]) => `${key} ${quote(value)}`).join(' and ');
  const what = terms ? `${list.noun} with ${terms}` : list.noun;
  return fail(`${missed ?? 'The scenario'} has no ${what}`, place);
}

/** The list after each of the edits in turn. Those are as the user gave them. */
export function applyEdits<Piece extends object>(
  start: readonly Piece[],
  edits: unknown,
  list: PieceList<Piece>,
  listPlace: string,
): readonly Piece[] {
  const editSchema = fields({
    add: v.optional(list.piece),
    where: v.optional(list.where),
    set: v.optional(overridesSchema),
    remove: v.optional(list.where),
  });
  const steps = parseOption(listOf(editSchema, LIMITS.edits), edits ?? [], listPlace);
  return steps.reduce((pieces, { add, where, set, remove }, i) => {
    const place = `${listPlace}[${i}]`;
    const given = [add, where, set, remove].filter(Boolean).length;
    if (add && given === 1) return [...pieces, add];
    if (remove && given === 1) {
      const chosen = select(pieces, remove, list, `${place}.remove`);
      const kept = pieces.filter((piece) => !chosen.has(piece));
      if (pieces.length - kept.length === chosen.size) return kept;
      fail("The board's own ground can be changed, but not removed", `${place}.remove`);
    }
    if (!where || !set || given > 2) {
      fail('Expected "add" alone, "remove" alone, or "where" with "set"', place);
    }
    const chosen = select(pieces, where, list, `${place}.where`);
    return [...new Set([...pieces, ...chosen])].map((piece) =>
      chosen.has(piece) ? parseOption(list.piece, overridden(piece, set), `${place}.set`) : piece,
    );
  }, start);
}
