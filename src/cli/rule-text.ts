// House rules as the command line writes them, in signs that no shell takes for its own:
// `firepower,mines:own.moving=0,cavalry:dice=3/2/2:hexesPerFlag=3`.
import { HexfrontError } from '../core/errors.js';
import { isRecord } from '../core/parse.js';
import {
  chooseRules,
  findRule,
  type Choosable,
  type Chosen,
  type Offer,
} from '../core/rules/choice.js';
import { parseOverrides, settingsByPath, type Limit } from '../core/rules/settings.js';
import { quote } from '../core/suggest.js';
import { TERRAIN_KINDS } from '../memoir44/board/terrain-kinds.js';
import { WHOLE_CATALOGUE } from '../memoir44/whole-game.js';
import { hintFor, misuse } from './errors.js';

type Table = Record<string, unknown>;

const SEE_LIST = 'Run "hexfront rules" for the list';

export const offeredRules = () => ({
  ...WHOLE_CATALOGUE.contents.houseRules,
  advice: (_: string, hasGuess: boolean) => (hasGuess ? '' : SEE_LIST),
});

export const valueText = (value: unknown): string =>
  Array.isArray(value) ? value.join('/') : String(value);

export const limitText = (limit: Limit): string =>
  limit === TERRAIN_KINDS
    ? 'kinds of terrain'
    : limit.join(typeof limit[0] === 'number' ? ' to ' : ', ');

/** Each of these rules as `--rules` takes it, with the settings that differ from its defaults. */
export const ruleTexts = ({ houseRules, settings }: Chosen): string[] =>
  houseRules.map((id) => {
    const own = settingsByPath(settings?.[id] ?? {});
    return [id, ...own.map(([path, value]) => `${path}=${valueText(value)}`)].join(':');
  });

function putAt(table: Table, [key, ...rest]: readonly string[], value: unknown): void {
  if (rest.length === 0) table[key!] = value;
  else putAt((isRecord(table[key!]) ? table[key!] : (table[key!] = {})) as Table, rest, value);
}

/** One rule with its settings, as `createGame` takes it. */
function parseRule(text: string, offer: Offer<Choosable>): unknown {
  const [id = '', ...parts] = text.split(':').map((part) => part.trim());
  if (parts.length === 0) return id;
  const rule = findRule(offer, id);
  const defaults = new Map(settingsByPath(rule.settings ?? {}));
  if (defaults.size === 0) throw misuse(`The rule ${id} has no settings`);
  const given: Table = {};
  const seen = new Set<string>();
  for (const part of parts) {
    const [, path, value = ''] = /^([^=]+)=(.*)$/s.exec(part)?.map((half) => half.trim()) ?? [];
    if (path === undefined)
      throw misuse(`A setting of ${id} is written name=value, not ${quote(part)}`);
    if (!defaults.has(path)) {
      const under = [...defaults.keys()].filter((known) => known.startsWith(`${path}.`));
      const hint =
        under.length > 0
          ? `The choice is ${under.join(', ')}`
          : hintFor(path, [...defaults.keys()]);
      throw misuse(`The rule ${id} has no setting ${quote(path)}. ${hint}`);
    }
    if (seen.has(path)) throw misuse(`The setting ${path} of ${id} is given twice`);
    seen.add(path);
    const items = value === '' ? [] : value.split('/');
    putAt(given, path.split('.'), Array.isArray(defaults.get(path)) ? items : value);
  }
  // Checked here, so that the place of a fault names the rule.
  return { id, ...parseOverrides(rule, given, 'invalid-argument', id) };
}

/** The rules that these texts choose. `all` stands for every rule. */
export function parseRules(
  texts: readonly string[],
  offer: Offer<Choosable> = offeredRules(),
): Chosen {
  try {
    return chooseRules(
      offer,
      texts.map((text) => parseRule(text, offer)),
    );
  } catch (error) {
    throw error instanceof HexfrontError ? misuse(error.message) : error;
  }
}
