import { refuseRule } from '../../core/rules/definition.js';
import { amended, OFFICIAL } from '../../core/rules/layers.js';
import type { SettingValues } from '../../core/rules/settings.js';
import type { Layer, RuleParts, Rules, Stack, Superseded } from '../rules/rule.js';
import type { Terms } from '../rules/terms.js';
import { BASE_SUPERSEDED } from '../superseded/base-game.js';
import { BASE_ACTIONS, BASE_HANDLERS } from '../turn/base-game.js';

const STEP_SEAMS = ['entry', 'stepCost', 'stepBonus', 'stepLimit'] as const;

/** What a rule names. Only the library's own may replace a handler. */
const namesOf = ({ actions = {}, marks = [], handlers = [] }: RuleParts): string[] => [
  ...Object.keys(actions).map((type) => `action "${type}"`),
  ...marks.map(({ name }) => `mark "${name}"`),
  ...handlers.map(({ type }) => `decision "${type}"`),
];

function refuseClashes(rules: readonly RuleParts[]): void {
  const owners = new Map<string, string>();
  for (const type in BASE_ACTIONS) owners.set(`action "${type}"`, OFFICIAL);
  for (const { type } of BASE_HANDLERS) owners.set(`decision "${type}"`, OFFICIAL);
  for (const rule of rules) {
    for (const name of namesOf(rule)) {
      const owner = owners.get(name);
      if (owner && rule.definition)
        refuseRule(rule.id, `The ${name} belongs to "${owner}" already`);
      owners.set(name, rule.id);
    }
  }
}

/** A layer as it stood in a revision. */
const asOf = (
  revision: number,
  today: Rules,
  below: Rules,
  rulings: readonly Superseded<Terms>[],
  settings: SettingValues,
): Rules =>
  rulings
    .filter(({ until }) => revision <= until)
    .sort((a, b) => b.until - a.until)
    .reduce((rules, { amend }) => amended(rules, amend(rules, below, settings)), today);

/** The official game, amended by each rule in turn. */
export function composeStack(
  official: Rules,
  amendments: readonly RuleParts[],
  settings: ReadonlyMap<string, SettingValues>,
  revision: number,
): Stack {
  refuseClashes(amendments);
  let rules = asOf(revision, amended(official, {}), official, BASE_SUPERSEDED, {});
  const layers: Layer[] = [{ id: OFFICIAL, rules, rule: null }];
  const changesStepsOf: Stack['changesStepsOf'][number][] = [];
  for (const rule of amendments) {
    const own = settings.get(rule.id) ?? {};
    const changes = rule.amend(rules, own);
    if (!rule.stepsByTerrain && STEP_SEAMS.some((seam) => changes[seam]))
      changesStepsOf.push(rule.changesStepsOf ?? (() => true));
    rules = asOf(revision, amended(rules, changes), rules, rule.superseded ?? [], own);
    layers.push({ id: rule.id, rules, rule });
  }
  const handlers = [...BASE_HANDLERS, ...amendments.flatMap((rule) => rule.handlers ?? [])];
  const marks = amendments.flatMap((rule) => rule.marks ?? []);
  return {
    layers,
    rules,
    handlers: new Map(handlers.map((handler) => [handler.type, handler])),
    marks: new Map(marks.map((mark) => [mark.name, mark])),
    settings,
    changesStepsOf,
  };
}
