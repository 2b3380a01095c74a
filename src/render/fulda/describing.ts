import type {
  BlockClass,
  campaign,
  Description,
  HexDescription,
  Modifier,
  MoveRisk,
  NamedPlace,
  Side,
  StepCost,
} from '../../fulda/index.js';
import { BLOCK_CLASSES } from '../../fulda/tactics/scenario/values.js';
import { signed } from './names.js';
import { byRules, modifierName } from './own-names.js';
import type { Phrases, Table } from './phrases.js';

// What the descriptions share in every language.

/** A title, and then clauses. One that is `false` or `null` is left out. */
export type Lines = readonly [title: string, ...clauses: (string | false | null)[]];

/** The lines for each `kind` of description. */
export type Describers = {
  readonly [K in Description['kind']]: (description: Extract<Description, { kind: K }>) => Lines;
};

/** What each side must achieve for each level of victory, by the scenario's number. */
export type Conditions = Readonly<
  Record<campaign.ScenarioNumber, Table<Side, Table<'decisive' | 'marginal'>>>
>;

/** The phrase for each `type` of a union. `Extra` is what else it needs. */
export type PhraseByType<Union extends { readonly type: string }, Extra = void> = {
  readonly [T in Union['type']]: (item: Union & { readonly type: T }, extra: Extra) => string;
};

export const phraseOf = <Union extends { readonly type: string }, Extra>(
  table: PhraseByType<Union, Extra>,
  item: Union,
  extra: Extra,
): string => table[item.type as Union['type']](item, extra);

export const namesOf = (places: readonly NamedPlace[]): string =>
  places.map(({ name }) => name).join(', ');

export const termsText = (names: Phrases['modifiers'], terms: readonly Modifier[]): string =>
  terms
    .map((term) => `${modifierName(names, term)} ${signed(term)}${byRules(term.rule)}`)
    .join(', ');

/** The classes that pay the same, together. The three kinds of vehicle are `vehicles` if they all do. */
export function classesByCost(
  costs: HexDescription['movement'],
): (StepCost & { who: (BlockClass | 'vehicles')[] })[] {
  const groups = new Map<string, StepCost & { who: (BlockClass | 'vehicles')[] }>();
  for (const name of BLOCK_CLASSES) {
    const key = `${costs[name].cost} ${costs[name].rule}`;
    groups.set(key, { ...costs[name], who: [...(groups.get(key)?.who ?? []), name] });
  }
  return [...groups.values()].map((group) => {
    const foot = group.who.filter((name) => name === 'foot');
    const isEveryVehicle = group.who.length - foot.length === BLOCK_CLASSES.length - 1;
    return isEveryVehicle ? { ...group, who: [...foot, 'vehicles'] } : group;
  });
}

/** A move may pass a dozen hidden blocks, so the risks of a type that name no block are told as one. */
export function mergedRisks(risks: readonly MoveRisk[], path: readonly number[]) {
  const groups = new Map<string, MoveRisk[]>();
  for (const risk of risks) {
    const key = `${risk.type} ${risk.block?.id}`;
    groups.set(key, [...(groups.get(key) ?? []), risk]);
  }
  return [...groups.values()].map((alike) => {
    const places = alike.flatMap(({ at }) => at);
    const sources = alike.flatMap(({ source }) => source ?? []);
    return {
      type: alike[0]!.type,
      block: alike[0]!.block,
      count: sources.length,
      sources: namesOf(sources),
      at: namesOf(path.flatMap((step) => places.find(({ place }) => place === step) ?? [])),
    };
  });
}

export type MergedRisk = ReturnType<typeof mergedRisks>[number];
