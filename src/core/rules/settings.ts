import * as v from 'valibot';
import { deepFreeze, sameJson } from '../commit.js';
import { HexfrontError } from '../errors.js';
import { fields, isRecord, listOf, parseWith, truth, whole, word } from '../parse.js';

/** A rule's numbers and choices, as plain JSON. */
export type SettingValues = Readonly<Record<string, unknown>>;

/** Some of a rule's settings. A table takes only the entries that change; a list is given whole. */
// The condition keeps this name, which is not exported, out of users' declaration files.
export type Overrides<S> = S extends unknown
  ? {
      readonly [K in keyof S]?: S[K] extends readonly (infer Item)[]
        ? readonly Item[]
        : S[K] extends object
          ? Overrides<S[K]>
          : S[K];
    }
  : never;

/** The least and the most of a number, or the words that may be chosen. */
export type Limit = readonly [least: number, most: number] | readonly string[];

/** Limits by path, such as `dice` or `mud.guns`. One holds for all that lies under its path. */
export type Limits = Readonly<Record<string, Limit>>;

/** Refuses settings unless something holds of them. The path is that of the setting at fault. */
export type SettingsDemand = (holds: boolean, fault: string, path: string) => void;

/** A rule, as far as its settings go. */
export interface Settable {
  readonly settings?: SettingValues;
  readonly limits?: Limits;
  /** Demands what limits cannot express. It is given all the settings, each within its limits. */
  checkSettings?(settings: SettingValues, demand: SettingsDemand): void;
}

const USUAL_RANGE = [0, 99] as const;
const LONGEST_LIST = 200;

const isRange = (limit: Limit | undefined): limit is readonly [number, number] =>
  typeof limit?.[0] === 'number';

/** A setting has the form of its default. */
function schemaLike(usual: unknown, path: string, limits: Limits): v.GenericSchema {
  const limit = limitAt({ limits }, path);
  if (typeof usual === 'boolean') return truth();
  if (typeof usual === 'number') {
    const [least, most] = isRange(limit) ? limit : USUAL_RANGE;
    return whole(least, most);
  }
  if (Array.isArray(usual))
    return listOf(schemaLike(usual[0] ?? (isRange(limit) ? 0 : ''), path, limits), LONGEST_LIST);
  if (!isRecord(usual))
    return limit && !isRange(limit) ? word(limit) : v.pipe(v.string(), v.maxLength(64));
  const entries = Object.entries(usual).map(([key, part]) => {
    const schema = schemaLike(part, path ? `${path}.${key}` : key, limits);
    return [key, v.optional(schema)] as const;
  });
  // Valibot would take a list for a table.
  const table = v.custom(isRecord, `Expected a table of ${Object.keys(usual).join(', ')}`);
  return v.pipe(table, fields(Object.fromEntries(entries)));
}

function withoutDefaults(given: SettingValues, usual: SettingValues): SettingValues | undefined {
  const changed = Object.keys(usual).flatMap((key) => {
    const [own, plain] = [given[key], usual[key]];
    if (own === undefined || sameJson(own, plain)) return [];
    const change = isRecord(own) ? withoutDefaults(own, plain as SettingValues) : own;
    return change === undefined ? [] : [[key, change] as const];
  });
  return changed.length === 0 ? undefined : Object.fromEntries(changed);
}

/** The given settings, checked, less those that change nothing. */
export function parseOverrides(
  rule: Settable,
  given: unknown,
  code: 'invalid-argument' | 'invalid-save' | 'invalid-rule',
  place: string,
): SettingValues | undefined {
  const { settings = {}, limits = {} } = rule;
  const parsed = parseWith(schemaLike(settings, '', limits), given, code, place);
  const overrides = withoutDefaults(parsed as SettingValues, settings);
  rule.checkSettings?.(withOverrides(settings, overrides), (holds, fault, path) => {
    if (!holds) throw new HexfrontError(code, fault, `${place}.${path}`);
  });
  return overrides;
}

/** Each number, word, boolean and list among some settings, with its path. */
export const settingsByPath = (values: SettingValues, above = ''): [string, unknown][] =>
  Object.entries(values).flatMap(([key, value]) =>
    isRecord(value) ? settingsByPath(value, `${above}${key}.`) : [[above + key, value]],
  );

/** The limit that holds for a setting: its own, or else that of the nearest table above it. */
export function limitAt({ limits = {} }: Settable, path: string): Limit | undefined {
  if (Object.hasOwn(limits, path)) return limits[path];
  const dot = path.lastIndexOf('.');
  return dot < 0 ? undefined : limitAt({ limits }, path.slice(0, dot));
}

/** A rule's settings in a game: its defaults, with what that game overrides. */
export function withOverrides(usual: SettingValues, overrides?: SettingValues): SettingValues {
  if (overrides === undefined) return usual;
  const entries = Object.entries(usual).map(([key, plain]) => {
    const own = overrides[key];
    const merged = isRecord(plain) && isRecord(own) ? withOverrides(plain, own) : (own ?? plain);
    return [key, merged] as const;
  });
  return deepFreeze(Object.fromEntries(entries));
}
