import { isRecord } from '../../../../core/parse.js';
import { Part } from '../part.js';
import { Warnings } from '../warnings.js';

/** An object of the file being written. */
export type Json = Record<string, unknown>;

/** The object under a key, which is made if there is none. Files write an empty one as `[]`. */
export function objectAt(parent: Json, key: string): Json {
  if (!isRecord(parent[key])) parent[key] = {};
  return parent[key] as Json;
}

/** The objects listed under a key, in any of the forms that `Part.parts` takes. */
export function listAt(parent: Json, key: string): Json[] {
  const value = parent[key];
  const list = isRecord(value) && Object.hasOwn(value, 'item') ? value.item : value;
  return [list].flat().filter((item): item is Json => isPiece(item));
}

export const isPiece = (value: unknown): value is Json =>
  isRecord(value) && Object.keys(value).length > 0;

/** Sets a key where it stands, or takes it away. */
export function put(parent: Json, key: string, value: unknown): void {
  if (value === undefined) Reflect.deleteProperty(parent, key);
  else parent[key] = value;
}

/** A piece as the reader takes it, to ask what it means. */
export const asPart = (piece: Json): Part => new Part(piece, '', new Warnings());

/** A new piece in an old one's place, with the old one's keys other than `modelled`. */
export const over = (old: Json | undefined, fresh: Json, modelled: readonly string[]): Json => ({
  ...fresh,
  ...Object.fromEntries(Object.entries(old ?? {}).filter(([key]) => !modelled.includes(key))),
});

export const capitals = (word: string | undefined): string | undefined => word?.toUpperCase();

/** A table read backwards: the names of the rows that fit, in its order. */
export const namesWhere = <Row>(
  table: Readonly<Record<string, Row>>,
  fits: (row: Row) => unknown,
): string[] => Object.keys(table).filter((name) => fits(table[name]!));

/** The first of the items that score highest. */
export function best<T>(items: readonly T[], score: (item: T) => number): T | undefined {
  const scores = items.map(score);
  return items[scores.indexOf(Math.max(...scores))];
}
