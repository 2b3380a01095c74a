import * as v from 'valibot';
import { HexfrontError } from '../../../core/errors.js';
import { extendPlace, isRecord, parseWith } from '../../../core/parse.js';
import { quote } from '../../../core/suggest.js';
import type { HexName } from '../scenario.js';
import type { Finding, Holder } from './findings.js';
import type { Warnings } from './warnings.js';

export const nameSchema = v.pipe(v.string(), v.trim());

/** Editors write "nothing" in all of these ways. */
const isBlank = (value: unknown): boolean =>
  value === undefined ||
  value === null ||
  value === '' ||
  (typeof value === 'object' && Object.keys(value).length === 0);

/** One object of a `.m44` file. It notes which keys were read, so that none is lost in silence. */
export class Part {
  private readonly values: Readonly<Record<string, unknown>>;
  private readonly seen = new Set<string>();

  constructor(
    value: unknown,
    private readonly place: string,
    private readonly warnings: Warnings,
    /** The hex that its warnings name, and those of the parts opened from it. */
    public hex?: HexName,
  ) {
    this.values = isRecord(value) ? value : {};
    if (!isRecord(value) && !isBlank(value)) {
      this.fail(`Expected an object, but found ${quote(value)}`);
    }
  }

  keys(): string[] {
    return Object.keys(this.values);
  }

  has(key: string): boolean {
    return Object.hasOwn(this.values, key) && !isBlank(this.values[key]);
  }

  /** The value as it was written, or `undefined` if it is blank. */
  raw(key: string): unknown {
    this.seen.add(key);
    return this.has(key) ? this.values[key] : undefined;
  }

  required<T>(key: string, schema: v.GenericSchema<unknown, T>): T {
    if (!this.has(key)) this.fail(`The key ${quote(key)} is missing or empty`, key);
    return parseWith(schema, this.raw(key), 'invalid-scenario', extendPlace(this.place, key));
  }

  optional<T>(key: string, schema: v.GenericSchema<unknown, T>): T | undefined {
    return this.has(key) ? this.required(key, schema) : undefined;
  }

  /** For a value that a game can do without: a bad one is a warning, not an error. */
  lenient<T>(key: string, schema: v.GenericSchema<unknown, T>): T | undefined {
    const value = this.raw(key);
    if (value === undefined) return undefined;
    const result = v.safeParse(schema, value, { abortEarly: true });
    if (result.success) return result.output;
    this.warn({ kind: 'unusable-value', key, value });
    return undefined;
  }

  /** The object under a key. It is empty if there is none. */
  part(key: string): Part {
    return new Part(this.raw(key), extendPlace(this.place, key), this.warnings, this.hex);
  }

  /** The objects listed under a key. A list may be wrapped in `item`, or be its only member. */
  *parts(key: string): Generator<Part> {
    let list: unknown = this.raw(key) ?? [];
    let place = extendPlace(this.place, key);
    if (isRecord(list) && Object.hasOwn(list, 'item')) [list, place] = [list.item, `${place}.item`];
    if (isRecord(list)) yield new Part(list, place, this.warnings, this.hex);
    else if (!Array.isArray(list)) this.fail(`Expected a list, but found ${quote(list)}`, key);
    else {
      for (const [i, item] of list.entries()) {
        if (!isBlank(item)) yield new Part(item, extendPlace(place, i), this.warnings, this.hex);
      }
    }
  }

  /** Marks keys that have no effect on play. */
  skip(...keys: string[]): void {
    for (const key of keys) this.seen.add(key);
  }

  /** The keys that hold something and were not read. */
  unread(): string[] {
    return this.keys().filter((key) => !this.seen.has(key) && this.has(key));
  }

  /** Warns of each of them. `name` tells this tile, unit, tag, option or key from the others. */
  finish(holder: Holder, name?: string): void {
    for (const key of this.unread())
      this.warn({ kind: 'unknown-key', key, holder, ...(name !== undefined && { name }) });
  }

  warn(finding: Finding): void {
    this.warnings.add(finding, this.hex);
  }

  fail(cause: string, key?: string): never {
    const place = key === undefined ? this.place : extendPlace(this.place, key);
    throw new HexfrontError('invalid-scenario', cause, place);
  }
}
