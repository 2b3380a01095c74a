import type { Rng } from '../../core/rng.js';
import { chooseRules, writtenChoice, type Chosen } from '../../core/rules/choice.js';
import type { Side } from '../side.js';
import { HANDLERS } from './decisions.js';
import type { Rulebook } from './rulebook.js';
import type { Context, Field } from './rules/field.js';
import { knownPlan } from './scenario/known.js';
import type { Plan } from './scenario/plan-types.js';
import { layersOf } from './seams/stack.js';
import type { State } from './state.js';
import { playedRevision, rulingsOf } from './superseded/revisions.js';
import { sightTableOf } from './town/sight.js';

/** Players can choose settings without end, so a scenario keeps only so many contexts. */
const MOST_CHOICES = 64;

function compile({ offer }: Rulebook, plan: Plan, choice: unknown, revision: number): Context {
  const { houseRules, settings } = chooseRules(offer, choice);
  const rules = houseRules.map((id) => offer.known.get(id)!);
  const layers = layersOf(plan.values, rules, settings);
  return {
    plan,
    stack: { layers, handlers: HANDLERS },
    rules: layers.at(-1)!.rules,
    rulings: rulingsOf(revision),
    sight: sightTableOf(plan.town, plan.values.apertureArc),
  };
}

/** The context of a scenario under some of a rulebook's rules. It is compiled once. */
export function contextOf(
  book: Rulebook,
  { scenario, houseRules, settings, revision }: Pick<State, 'scenario' | 'revision' | keyof Chosen>,
): Context {
  const plan = knownPlan(scenario);
  const contexts = book.contextsOf(plan);
  const key = houseRules ? JSON.stringify([houseRules, settings, revision]) : revision;
  let context = contexts.get(key);
  if (context) return context;
  const choice = houseRules && writtenChoice({ houseRules, settings });
  context = compile(book, plan, choice, playedRevision(revision, 'invalid-argument', 'revision'));
  if (contexts.size >= MOST_CHOICES) contexts.clear();
  contexts.set(key, context);
  return context;
}

export function fieldOf(
  book: Rulebook,
  state: State,
  rng: Rng,
  guessed: Side | null = null,
): Field {
  const context = contextOf(book, state);
  const { plan, stack, rules } = context;
  return { state, rng, context, plan, town: plan.town, values: plan.values, stack, rules, guessed };
}
