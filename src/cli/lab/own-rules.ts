import type { Game } from '../../core/game.js';
import { isRecord } from '../../core/parse.js';
import type { Choosable, Offer } from '../../core/rules/choice.js';
import { createFulda, defineRule as defineFuldaRule } from '../../fulda/engine.js';
import { defineRule as addMemoirRule } from '../../memoir44/index.js';
import { CliError } from '../errors.js';
import type { GameDescription } from '../games/description.js';
import { FULDA } from '../games/fulda.js';
import { offeredRules } from '../rule-text.js';
import { blaming, exportsOf, type Module } from './modules.js';

/** What a file of `--load` exports: a rule, or what `defineRule` takes. */
export interface OwnRule {
  readonly path: string;
  readonly rule: Readonly<Record<string, unknown>>;
}

/** A game that knows the user's rules. */
export interface Rulebook {
  readonly game: Game;
  /** What `--rules` chooses from. Its `all` has the user's rules too. */
  readonly offer: Offer<Choosable>;
  readonly ownIds: readonly string[];
}

const isForFulda = ({ rule }: OwnRule): boolean => rule.game === FULDA.id;
const isForMemoir = ({ rule }: OwnRule): boolean => 'definition' in rule;

/** The `defineRule` of `hexfront/memoir44` gives an id, where the others give a rule. */
const ruleOf = (value: unknown): unknown =>
  typeof value === 'string' ? offeredRules().known.get(value) : value;

/** The rules that these files export. One made for Memoir '44 is added at once, as a scenario may need it. */
export async function importRules(modules: readonly Module[]): Promise<OwnRule[]> {
  const found: OwnRule[] = [];
  for (const module of modules) {
    const { path } = module;
    const values = new Set(
      Object.values(await exportsOf(module))
        .flat()
        .map(ruleOf),
    );
    const rules = [...values].filter(isRecord).filter(({ id }) => typeof id === 'string');
    if (rules.length === 0)
      throw new CliError(`${path}: It exports no rule. Write: export default defineRule({ ... })`);
    for (const rule of rules) {
      const twin = found.find((other) => other.rule.id === rule.id);
      if (twin?.rule === rule) continue;
      if (twin) throw new CliError(`${path}: ${twin.path} has another rule "${String(rule.id)}"`);
      found.push({ path, rule });
      if (isForMemoir({ path, rule })) await blaming(path, () => addMemoirRule(rule as never));
    }
  }
  return found;
}

export async function rulebookOf(
  description: GameDescription,
  own: readonly OwnRule[],
): Promise<Rulebook> {
  const isFulda = description.id === FULDA.id;
  const stray = own.find(isFulda ? isForMemoir : isForFulda);
  if (stray) {
    const id = String(stray.rule.id);
    throw new CliError(`${stray.path}: The rule "${id}" is not one for ${description.title}`);
  }
  const ownIds = own.map(({ rule }) => rule.id as string);
  if (!isFulda) {
    for (const { path, rule } of own.filter((one) => !isForMemoir(one)))
      await blaming(path, () => addMemoirRule(rule as never));
    const offer = offeredRules();
    return { game: description.game, offer: { ...offer, all: [...offer.all, ...ownIds] }, ownIds };
  }
  const rules: ReturnType<typeof defineFuldaRule>[] = [];
  for (const one of own) {
    const rule = one.rule as never;
    rules.push(isForFulda(one) ? rule : await blaming(one.path, () => defineFuldaRule(rule)));
  }
  return {
    game: rules.length > 0 ? createFulda({ rules }) : description.game,
    offer: { known: new Map(rules.map((rule) => [rule.id, rule])), all: ownIds, advice: () => '' },
    ownIds,
  };
}
