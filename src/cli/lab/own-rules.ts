import type { Game } from '../../core/game.js';
import { isRecord } from '../../core/parse.js';
import type { Choosable, Offer } from '../../core/rules/choice.js';
import { createFulda, defineRule as defineFuldaRule } from '../../fulda/engine.js';
import { createMemoir44, defineRule as defineMemoirRule } from '../../memoir44/engine.js';
import { findCatalogue } from '../../memoir44/game/bare.js';
import { rules as libraryRules } from '../../memoir44/index.js';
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

/** The rules that these files export. */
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
    }
  }
  return found;
}

/** Each as a rule, by `define` where it is only a definition. */
async function defined<Rule>(own: readonly OwnRule[], define: (definition: never) => Rule) {
  const rules: Rule[] = [];
  for (const one of own) {
    const rule = one.rule as never;
    const isMade = isForFulda(one) || isForMemoir(one);
    rules.push(isMade ? rule : await blaming(one.path, () => define(rule)));
  }
  return rules;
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
    if (own.length === 0) return { game: description.game, offer: offeredRules(), ownIds };
    const game = createMemoir44({
      rules: [...libraryRules, ...(await defined(own, defineMemoirRule))],
    });
    const offer = { ...findCatalogue(game)!.contents.houseRules, advice: offeredRules().advice };
    return { game, offer, ownIds };
  }
  const rules = await defined(own, defineFuldaRule);
  return {
    game: rules.length > 0 ? createFulda({ rules }) : description.game,
    offer: { known: new Map(rules.map((rule) => [rule.id, rule])), all: ownIds, advice: () => '' },
    ownIds,
  };
}
