import { isRecord } from '../../core/parse.js';
import { findRule } from '../../core/rules/choice.js';
import { parseOverrides, withOverrides } from '../../core/rules/settings.js';
import { libraryRule, type Contents } from './given-game.js';
import type { Lexicon } from './lexicon.js';

/** The settings in `{ id, ...settings }`, in an entry of `houseRulesOf`, or in a rule itself. */
function givenSettings(choice: Readonly<Record<string, unknown>>): unknown {
  if ('number' in choice && 'title' in choice && 'summary' in choice) return choice.settings ?? {};
  return Object.fromEntries(Object.entries(choice).filter(([key]) => key !== 'id'));
}

/** A house rule's summary under some settings. An id that is not known has none. */
export function summaryOf(lexicon: Lexicon, { houseRules }: Contents, choice: unknown): string {
  const id = isRecord(choice) ? choice.id : choice;
  const known = houseRules.known.get(id as string) ?? libraryRule(id as string);
  if (!known && !isRecord(choice)) return '';
  const rule = known ?? findRule(houseRules, id);
  const overrides = isRecord(choice)
    ? parseOverrides(rule, givenSettings(choice), 'invalid-argument', 'houseRule')
    : undefined;
  const summary = lexicon.summary(rule.id) ?? rule.summary ?? '';
  if (typeof summary === 'string') return summary;
  return summary(withOverrides(rule.settings ?? {}, overrides) as never);
}
