import { remembered } from '../../core/remembered.js';
import { byOrder, chooseRules, type Chosen, type Offer } from '../../core/rules/choice.js';
import { storedRevision } from '../../core/rules/revision.js';
import type { Context } from './rules/field.js';
import type { Plan } from './scenario/plan-types.js';
import type { Rule } from './seams/define-rule.js';
import type { Suspects } from './secrets/fill-places.js';
import type { State, View } from './state.js';

/** The rules that one game object was given, and all that is worked out from them. */
export interface Rulebook {
  readonly offer: Offer<Rule>;
  /** A scenario's contexts, by the rules, settings and revision chosen. */
  readonly contextsOf: (plan: Plan) => Map<unknown, Context>;
  /** For each frozen view, the state that was made up to answer its queries. */
  readonly guesses: WeakMap<View, State>;
  /** What all the samples of a frozen view share. */
  readonly suspectsIn: (view: View) => Suspects;
}

/** The rulebook of a game's frozen list of `rules`. */
export const rulebookOf = remembered((rules: readonly Rule[]): Rulebook => ({
  offer: {
    known: new Map(rules.map((rule) => [rule.id, rule])),
    all: rules.toSorted(byOrder).map(({ id }) => id),
    advice: () => 'Give its rule to createFulda, from "hexfront/fulda/engine"',
  },
  contextsOf: remembered(() => new Map<unknown, Context>()),
  guesses: new WeakMap(),
  suspectsIn: remembered((): Suspects => new Map()),
}));

/** What a state holds of a choice of rules: nothing at all if none is chosen. */
export function rulesInState(
  { offer }: Rulebook,
  choice: unknown,
  code: 'invalid-argument' | 'invalid-save',
): Partial<Chosen> {
  const chosen = chooseRules(offer, choice, code);
  return chosen.houseRules.length > 0 ? chosen : {};
}

/** What a state holds of its revision: nothing at all of the first. */
export const revisionInState = (revision: number): Pick<State, 'revision'> =>
  storedRevision(revision) === undefined ? {} : { revision };

/** The rulebook of `hexfront/fulda`. */
export const NO_RULES = rulebookOf([]);
