import * as v from 'valibot';
import { fields, isRecord, parseWith } from '../../../core/parse.js';
import { AFTER_OURS, checkedSettings, nameSchema } from '../../../core/rules/definition.js';
import type { Limits, SettingValues } from '../../../core/rules/settings.js';
import type { Values } from '../scenario/values.js';
import type { Seams } from './seams.js';

/** What a rule is given, besides the seams below it. */
export interface RuleTools<Settings = SettingValues> {
  /** Its settings in this game: the defaults, with what `houseRules` overrides. */
  readonly settings: Settings;
  /** The numbers of the scenario being played. */
  readonly values: Values;
}

/** A rule as its author writes it. */
export interface RuleDefinition<Settings = SettingValues, Id extends string = string> {
  /** Up to 50 small letters, digits and hyphens. Rules apply in the order of their ids. */
  readonly id: Id;
  /** The numbers and choices that players may change, with their defaults. */
  readonly settings?: Settings;
  /** By a setting's path, its least and most, or its words. A number is otherwise from 0 to 99. */
  readonly limits?: Limits;
  /** Returns the seams that it replaces. `below` has them all, as they stand without this rule. */
  readonly amend: (below: Seams, tools: RuleTools<Settings>) => Partial<Seams>;
}

/** What the compiler knows of a rule. */
export interface Terms {
  /** Its id. */
  readonly id: string;
  /** Its settings. */
  readonly settings: object;
}

/** A frozen rule, for `createFulda`. */
export interface Rule<T extends Terms = Terms> extends RuleDefinition {
  /** For the compiler alone: its id and settings. It has no value. */
  readonly terms?: T;
  /** The game that it amends. */
  readonly game: 'fulda';
  /** The same for every user's rule, so that their ids decide their order. */
  readonly number: number;
}

const definitionSchema = () => {
  const table = v.optional(v.custom(isRecord, 'Expected an object'));
  return fields({ id: nameSchema(), settings: table, limits: table, amend: v.function() });
};

/**
 * Makes a rule of your own. It is registered nowhere: give it to `createFulda`.
 *
 * @throws `HexfrontError` `invalid-rule`, naming the faulty field.
 */
export function defineRule<
  Settings extends object = Record<never, never>,
  const Id extends string = string,
>(definition: RuleDefinition<Settings, Id>): Rule<{ id: Id; settings: Settings }> {
  parseWith(definitionSchema(), definition, 'invalid-rule');
  const { id, amend, ...settable } = definition as unknown as RuleDefinition;
  return Object.freeze({
    id,
    game: 'fulda',
    number: AFTER_OURS,
    ...checkedSettings(settable),
    amend,
  });
}
