import { deepFreeze } from '../commit.js';
import { HexfrontError } from '../errors.js';
import { isRecord } from '../parse.js';
import { quote, suggestion } from '../suggest.js';
import { parseOverrides, type Settable, type SettingValues } from './settings.js';

/** A rule that players switch on. Rules apply in the order of their numbers, then of their ids. */
export interface Choosable extends Settable {
  readonly id: string;
  readonly number: number;
}

/** The house rules of one game object. */
export interface Offer<Rule extends Choosable> {
  readonly known: ReadonlyMap<string, Rule>;
  /** The ids that `'all'` stands for. */
  readonly all: readonly string[];
  /** What to add when an id is not known, such as where to find its rule. */
  readonly advice: (id: string, hasGuess: boolean) => string;
}

/** The house rules of a game in progress, as its state holds them. */
export interface Chosen {
  /** Their ids, in the order in which they apply. */
  readonly houseRules: readonly string[];
  /** By id, the settings that differ from the defaults. It is absent if none does. */
  readonly settings?: Readonly<Record<string, SettingValues>>;
}

export const byOrder = (a: Choosable, b: Choosable): number =>
  a.number - b.number || (a.id < b.id ? -1 : 1);

export function findRule<Rule extends Choosable>(
  { known, advice }: Offer<Rule>,
  id: unknown,
): Rule {
  const rule = typeof id === 'string' ? known.get(id) : undefined;
  if (rule) return rule;
  const numbered = [...known.values()].find(({ number }) => String(number) === id || number === id);
  const guess =
    numbered?.id ?? (typeof id === 'string' ? suggestion(id, [...known.keys()]) : undefined);
  const hint = guess === undefined ? '' : `. Did you mean "${guess}"?`;
  const help = typeof id === 'string' ? advice(id, guess !== undefined) : '';
  const message = `Unknown house rule ${quote(id)}${hint}`;
  throw new HexfrontError('unknown-rule', help ? `${message}${hint ? '' : '.'} ${help}` : message);
}

/** Reads the `houseRules` of a game's options or of a save. */
export function chooseRules<Rule extends Choosable>(
  offer: Offer<Rule>,
  choice: unknown = [],
  code: 'invalid-argument' | 'invalid-save' = 'invalid-argument',
): Chosen {
  const entries: unknown = choice === 'all' ? [choice] : choice;
  if (!Array.isArray(entries)) {
    const message = `Expected "all" or a list of ids, but found ${quote(choice)}`;
    throw new HexfrontError(code, message, 'houseRules');
  }
  const rules = new Set<Rule>();
  const overrides = new Map<Rule, SettingValues | undefined>();
  for (const [index, entry] of (entries as unknown[]).entries()) {
    if (!isRecord(entry) || !('id' in entry)) {
      for (const id of entry === 'all' ? offer.all : [entry]) rules.add(findRule(offer, id));
      continue;
    }
    const { id, ...given } = entry;
    const rule = findRule(offer, id);
    rules.add(rule);
    // The rule itself stands for its id.
    if (entry === (rule as unknown)) continue;
    const place = `houseRules[${index}]`;
    if (overrides.has(rule))
      throw new HexfrontError(code, `The rule "${rule.id}" is given settings twice`, place);
    overrides.set(rule, parseOverrides(rule, given, code, place));
  }
  const ordered = [...rules].sort(byOrder);
  const settings = ordered.flatMap((rule) => {
    const own = overrides.get(rule);
    return own ? [[rule.id, own] as const] : [];
  });
  return deepFreeze({
    houseRules: ordered.map(({ id }) => id),
    ...(settings.length > 0 && { settings: Object.fromEntries(settings) }),
  });
}

/** The same choice as options and saves write it. */
export const writtenChoice = ({ houseRules, settings }: Chosen): readonly unknown[] =>
  settings
    ? houseRules.map((id) => (Object.hasOwn(settings, id) ? { id, ...settings[id] } : id))
    : houseRules;
