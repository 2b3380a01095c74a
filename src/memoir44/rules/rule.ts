import type { Layer as AnyLayer } from '../../core/rules/layers.js';
import type { Limits, SettingsDemand, SettingValues } from '../../core/rules/settings.js';
import type { SpeltOut } from '../../core/spelt-out.js';
import type { Action, BaseAction } from '../actions.js';
import type { SightRules } from '../board/sight.js';
import type { CardId } from '../cards.js';
import type { Scenario } from '../scenario/scenario.js';
import type { Pending } from '../state.js';
import type { OwnTables, Tables } from '../tables.js';
import type { Attack } from '../turn/attack.js';
import type { BattleRules } from '../turn/battle.js';
import type { CardRules } from '../turn/cards.js';
import type { DrawRules } from '../turn/draw.js';
import type { FireRules } from '../turn/fire.js';
import type { FlowRules } from '../turn/flow.js';
import type { MedalRules } from '../turn/medals.js';
import type { MovementRules } from '../turn/movement.js';
import type { OrderRules } from '../turn/orders.js';
import type { RetreatRules } from '../turn/retreat.js';
import type { SecretRules } from '../turn/secrets.js';
import type { GroundRules } from '../turn/take-ground.js';
import type { UnitRules } from '../turn/units.js';
import type { Actor, Field } from './field.js';
import type { Handler } from './handler.js';
import type { Mark } from './mark.js';
import type { Describers } from './notes.js';
import type { AnyAction, Shape, Term, Terms } from './terms.js';

/** The base game, as a record of small functions. Each is a seam that a rule may amend. */
export interface Rules<A extends AnyAction = AnyAction>
  extends
    FlowRules<A>,
    CardRules<A>,
    DrawRules,
    OrderRules<A>,
    UnitRules,
    MovementRules<A>,
    SightRules,
    FireRules,
    BattleRules<A>,
    RetreatRules,
    GroundRules,
    MedalRules,
    SecretRules {}

type OwnAction<T> = Term<T, 'action'> & AnyAction;

/** The seams as a rule with those terms sees them. */
export type RulesOf<T> = Rules<Action<Extract<Term<T, 'action'>, AnyAction>>> &
  Term<T, 'seams', unknown>;

type SettingsOf<T> = Term<T, 'settings', SettingValues>;

/** The seams that a rule changes. Each may call the one that it replaces, through `below`. */
export type Amend<T> = (below: RulesOf<T>, settings: SettingsOf<T>) => Partial<RulesOf<T>>;

/** An add-on or a house rule, to give to `createMemoir44`. */
export interface Rule<T extends Terms = Terms> {
  /** In kebab case. Saves hold it, and the `houseRules` of `createGame` name it. */
  readonly id: string;
  /** For the compiler alone: its actions and settings. It has no value. */
  readonly terms?: T;
  /** For the library alone. It tells a rule from an id with settings. */
  readonly amend: unknown;
}

/** A ruling that a later revision has corrected. It amends its rule, in that rule's own layer. */
export interface Superseded<T extends Terms = Record<never, never>> {
  /** The last revision in which it holds. */
  readonly until: number;
  /** `today` has the corrected rule on top, and `below` is what lies under the rule. */
  readonly amend: (
    today: RulesOf<T>,
    below: RulesOf<T>,
    settings: SettingsOf<T>,
  ) => Partial<RulesOf<T>>;
}

/** All that a rule holds: only its differences from the rules below it. */
export interface RuleParts<T extends Terms = Terms> {
  readonly id: string;
  /** A house rule's place in the order. An add-on has none: see `scenario/add-ons.ts`. */
  readonly number?: number;
  /** A house rule's name, in English. */
  readonly title?: string;
  /** What a house rule changes, in a sentence of English. */
  readonly summary?: string | ((settings: SettingsOf<T>) => string);
  /** The defaults of its numbers. */
  readonly settings?: SettingsOf<T>;
  /** Any settings within them must play. */
  readonly limits?: Limits;
  /** Demands of its settings what limits cannot express, such as that two of them agree. */
  readonly checkSettings?: (settings: SettingsOf<T>, demand: SettingsDemand) => void;
  /** Whether a house rule can come into play in a scenario. If not, it costs nothing there. */
  readonly matters?: (scenario: Scenario, tables: Tables, settings: SettingsOf<T>) => boolean;
  /** Refuses terms for this add-on that could never apply. Every scenario of the game is put to it. */
  readonly checkTerms?: (scenario: Scenario, tables: Tables) => void;
  /** Add-ons that it brings into play, even where the scenario has no use for them. */
  readonly needs?: readonly Rule[];
  /** The seams beyond the base game's that it asks, its own included. */
  readonly asks?: readonly OpenSeams<object>[];
  /** The names of those of its seams that are `published`. */
  readonly publishes?: readonly string[];
  readonly amend: Amend<T>;
  /** Its rulings of earlier revisions, from the folder `superseded`. */
  readonly superseded?: readonly Superseded<T>[];
  /**
   * Promises that its `entry`, `stepCost`, `stepBonus` and `stepLimit` read only the terrain and the
   * mover's class: sandbags not at all, and wire only on the step's two hexes. Searches then
   * remember their answers. A rule that amends none of the four need not say so.
   */
  readonly stepsByTerrain?: true;
  /** Or else, the only movers for which it changes any of the four. Others' steps are remembered. */
  readonly changesStepsOf?: (mover: Actor) => boolean;
  /** The fields of each of its actions. */
  readonly actions?: Readonly<Record<Exclude<OwnAction<T>['type'], BaseAction['type']>, Shape>>;
  /** For each of its actions that attack, the attacks that a legal one would make. */
  readonly attacks?: {
    readonly [Type in OwnAction<T>['type']]?: (
      field: Field,
      pending: Pending,
      action: Term<T, 'action'>,
    ) => Attack[];
  };
  /** The kinds of pending entry that it adds or replaces. */
  readonly handlers?: readonly Handler[];
  /** What it notes in the state. */
  readonly marks?: readonly Mark<unknown>[];
  /** What it tells the queries of a card, a unit, a hex or the goals. */
  readonly describe?: Describers<T>;
  /** The unit types, terrain and cards that it adds. */
  readonly tables?: OwnTables;
  /** What `defineRule` was given, if the rule was made by it. */
  readonly definition?: { readonly keepsOdds?: boolean };
}

/** Seals the parts of a rule. Users see only its id, so that all else can change. */
export const makeRule = <T extends Terms = Record<never, never>>(
  parts: RuleParts<T>,
): Rule<SpeltOut<T, CardId>> => Object.freeze(parts);

export const partsOf = (rule: Rule): RuleParts => rule as RuleParts;

/** Seams that one rule opens to the rules above it. */
export interface OpenSeams<S> {
  /** Their form before any rule amends them. */
  readonly plain: S;
  /** The same under the rules in force. A rule that calls this lists the seams in its `asks`. */
  of(field: Field): S;
}

export const openSeams = <S extends object>(plain: S): OpenSeams<S> => ({
  plain,
  of: ({ rules }) => rules as S,
});

/** A rule's settings in a game, for the parts of it that stand outside `amend`. */
export const settingsIn =
  <S extends object>(id: string, defaults: S) =>
  ({ stack }: Field): S =>
    (stack.settings.get(id) as S | undefined) ?? defaults;

export interface Layer extends AnyLayer<Rules> {
  /** The rule that made it, or `null` for the base game. */
  readonly rule: RuleParts | null;
}

/** A list of rules, composed. */
export interface Stack {
  /** From the official game upwards. */
  readonly layers: readonly Layer[];
  readonly rules: Rules;
  readonly handlers: ReadonlyMap<string, Handler>;
  readonly marks: ReadonlyMap<string, Mark<unknown>>;
  /** The settings of each rule in force. */
  readonly settings: ReadonlyMap<string, SettingValues>;
  /** A test for each rule whose steps go by more than the terrain: see `RuleParts`. */
  readonly changesStepsOf: readonly ((mover: Actor) => boolean)[];
}

/** Joins the parts of a large rule. Each amends what those before it have made. */
export const inTurn =
  <T>(...parts: Amend<T>[]): Amend<T> =>
  (below, settings) =>
    parts.reduce<Partial<RulesOf<T>>>(
      (changes, part) => ({ ...changes, ...part({ ...below, ...changes }, settings) }),
      {},
    );
