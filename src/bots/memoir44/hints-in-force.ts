import { remembered } from '../../core/remembered.js';
import type { AnyDefinition } from '../../memoir44/custom/define-rule.js';
import type { RuleHint } from '../../memoir44/custom/hint.js';
import type { RuleParts, Stack } from '../../memoir44/rules/rule.js';
import type { Advice } from './hints.js';
import { scoreByPublicHint, scoreWithoutHint, type Score } from './public-hints.js';
import { RULE_HINTS } from './rule-hints.js';

/** A `Hint`, whatever its rule's terms. */
interface AnyHint extends Advice {
  readonly actions: Readonly<Record<string, (action: never, ...rest: never[]) => number>>;
  readonly unsearched?: readonly string[];
  readonly neverWins?: readonly string[];
}

/** The hints of the rules in force, joined. */
export interface HintsInForce {
  /** By the type of action. */
  readonly scores: ReadonlyMap<string, Score>;
  readonly unsearched: ReadonlySet<string>;
  readonly neverWins: ReadonlySet<string>;
  /** The top rule's comes first, since it amends those below. */
  readonly advice: readonly Advice[];
}

const LISTED: Readonly<Record<string, AnyHint | RuleHint>> = RULE_HINTS;

function hintOf({ id, definition, actions = {} }: RuleParts): AnyHint {
  const listed = Object.hasOwn(LISTED, id) ? LISTED[id] : undefined;
  // A user's rule may have the id of a library rule that its game lacks.
  if (typeof listed === 'object' && !definition) return listed;
  const own = (definition as AnyDefinition | undefined)?.hint as RuleHint | undefined;
  const hint = own ?? (typeof listed === 'function' ? listed : undefined);
  const score = hint ? scoreByPublicHint(id, hint) : scoreWithoutHint;
  return { actions: Object.fromEntries(Object.keys(actions).map((type) => [type, score])) };
}

const givesAdvice = (hint: AnyHint): boolean =>
  Object.keys(hint).some((key) => !['actions', 'unsearched', 'neverWins'].includes(key));

/** Joined once for each stack of rules, and kept as long as it is. */
export const hintsInForce = remembered(({ layers }: Stack): HintsInForce => {
  const hints = layers.flatMap(({ rule }) => (rule ? [hintOf(rule)] : []));
  return {
    scores: new Map(hints.flatMap(({ actions }) => Object.entries(actions) as [string, Score][])),
    unsearched: new Set(hints.flatMap(({ unsearched = [] }) => unsearched)),
    neverWins: new Set(hints.flatMap(({ neverWins = [] }) => neverWins)),
    advice: hints.filter(givesAdvice).reverse(),
  };
});
