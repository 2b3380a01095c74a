import { deepFreeze } from '../../core/commit.js';
import type { Refusal } from '../../core/errors.js';
import type { Hex } from '../../core/hex.js';
import { fields, parseWith } from '../../core/parse.js';
import { checkedNumber, refuseRule } from '../../core/rules/definition.js';
import { quote } from '../../core/suggest.js';
import { addTerrain, hasTerrain } from '../board/landscape.js';
import type { TerrainKind } from '../board/terrain-kinds.js';
import type { Face } from '../dice.js';
import {
  actorOf,
  emit,
  isNextToEnemy,
  orderedBy,
  roll,
  schedule,
  type Actor,
  type Field,
} from '../rules/field.js';
import type { Mark } from '../rules/mark.js';
import type { Rules } from '../rules/rule.js';
import { checksFor } from '../save/checks.js';
import { nationality, unitsWithNations } from '../scenario/nationality.js';
import type { Scenario, UnitSpec } from '../scenario/scenario.js';
import { usesTerrain } from '../scenario/uses.js';
import { SIDES, type Side } from '../side.js';
import { isOnBoard, type Pending, type Position, type Unit } from '../state.js';
import type { Tables } from '../tables.js';
import type { Attack } from '../turn/attack.js';
import { findBattler, scheduleStrike } from '../turn/battle.js';
import { isDecidedBy } from '../turn/fire.js';
import { closeOtherMoves } from '../turn/moves.js';
import { findOrder, spendOrder } from '../turn/orders.js';
import { removeFigures } from '../turn/units.js';
import { armOf, makeProfile, type Profile, type UnitType } from '../unit-types.js';
import type { AnyDefinition } from './define-rule.js';
import { wordChecks } from './known-words.js';
import type { RuleActor, RuleAttack, RuleField, RuleOrdered, Seams } from './seams.js';

/** What a rule's `matters` can ask of a scenario. */
export interface RuleScenario {
  /** Every unit that it can bring into play, at the start or later, each with its `nation`. */
  readonly units: readonly UnitSpec[];
  /** Whether it has that kind of terrain. */
  readonly hasTerrain: (kind: TerrainKind) => boolean;
  /** What a type of unit can do, before any rule amends that. */
  readonly profileOf: (type: UnitType) => Profile;
}

export const scenarioTools = (rule: string, scenario: Scenario, tables: Tables): RuleScenario => ({
  units: unitsWithNations(scenario),
  hasTerrain: (kind) =>
    usesTerrain(scenario, wordChecks(rule, 'hasTerrain').nameIn(kind, tables.terrain)),
  profileOf: (type) => tables.units[wordChecks(rule, 'profileOf').nameIn(type, tables.units)],
});

/** What a rule of your own can ask and do. The events of what it does carry its id. */
export interface RuleTools<
  Settings = object,
  Decision = never,
  Code extends string = never,
  InForce = Seams,
> {
  /** Its settings in this game. */
  readonly settings: Settings;
  /** Its refusals, by code. */
  readonly refusals: Readonly<Record<Code, Refusal>>;
  /** The seams with every rule in force counted. Ask these for anything but the seam being amended. */
  readonly inForce: (field: RuleField) => InForce;
  /** Whether a hex has that kind of terrain. */
  readonly hasTerrain: (field: RuleField, hex: Hex, kind: TerrainKind) => boolean;
  /** The hexes next to one. */
  readonly neighbours: (field: RuleField, hex: Hex) => Hex[];
  /** Whether an enemy stands next to a unit. */
  readonly isEngaged: (field: RuleField, unit: Readonly<Unit>) => boolean;
  /** A unit's nation, such as `de`, if the scenario gives or implies one. */
  readonly nationOf: (field: RuleField, unit: Readonly<Unit>) => string | undefined;
  /** What a type of unit can do, before any rule amends that. */
  readonly profileOf: (field: RuleField, type: UnitType) => Profile;
  /** A unit, with its profile and its order. */
  readonly actorOf: (field: RuleField, unit: Readonly<Unit>) => RuleActor;
  /** The same actor with another profile, for `firingAs`. */
  readonly withProfile: (actor: RuleActor, changes: Partial<Profile>) => RuleActor;
  /** The active side's ordered unit with that id, or why there is none. The id may be anything. */
  readonly findOrdered: (field: RuleField, id: unknown) => RuleOrdered | Refusal;
  /** The same, if the unit still has its battle. */
  readonly findBattler: (field: RuleField, id: unknown) => RuleOrdered | Refusal;
  /** Whether it is this rule that allows an attack, or that forbids it. */
  readonly decides: (attack: RuleAttack) => boolean;
  /** Rolls battle dice for a side: by default, the active one. */
  readonly roll: (field: RuleField, dice: number, side?: Side) => Face[];
  /** Deals hits to a unit, with all that follows from them. */
  readonly wound: (field: RuleField, unit: Readonly<Unit>, hits: number) => void;
  /** Takes figures off a unit, past any armour or crew. `cause` is a word for the event. */
  readonly removeFigures: (
    field: RuleField,
    unit: Readonly<Unit>,
    figures: number,
    cause?: string,
  ) => void;
  /** Gives a unit back up to that many figures. */
  readonly heal: (field: RuleField, unit: Readonly<Unit>, figures: number) => void;
  /** Lays terrain on a hex that has none of its kind. It must be an overlay, such as sandbags. */
  readonly addTerrain: (field: RuleField, hex: Hex, kind: TerrainKind) => void;
  /** Spends an order on something else: its unit neither moves nor battles this turn. */
  readonly spendOrder: (actor: RuleOrdered) => void;
  /** Keeps a unit on its hex for this turn. It may still battle. */
  readonly holdStill: (actor: RuleOrdered) => void;
  /** Puts one of the rule's `decisions` to its `side`, before all that is already pending. */
  readonly ask: (field: RuleField, decision: Decision) => void;
  /** Has a unit attack out of turn, as an attack of the kind `battle-back`. Its hits and flags count. */
  readonly strike: (field: RuleField, attacker: Readonly<Unit>, target: Readonly<Unit>) => void;
  /** Tells of something that the rule has done, in a `rule-applied` event. `effect` is a word. */
  readonly report: (field: RuleField, effect: string, unit?: Readonly<Unit>) => void;
  /** Notes a whole number on a unit or on the state. It is saved, and both sides see it. */
  readonly remember: (holder: Readonly<Unit> | Position, value: number) => void;
  /** The number that this rule last noted there, or 0. */
  readonly recall: (holder: Readonly<Unit> | Position) => number;
}

export const MOST_REMEMBERED = 2 ** 30;

/** A user's words are not listed in any terms. */
type AnyWords = Record<'effect' | 'purpose' | 'cause', string>;

const whole = (field: RuleField): Field => field as Field;

const own = (field: RuleField, { id }: Readonly<Unit>): Unit => field.state.units[id]!;

export function makeTools(
  { id: rule, refusals = {}, decisions = {} }: AnyDefinition,
  note: Mark<number>,
  settings: object,
  publish: (rules: Rules) => object,
): RuleTools<object, Pending, string, object> {
  const checked = (value: number, least = 0, most = 99): number =>
    checkedNumber(rule, value, least, most);
  const word = (field: RuleField, given: string, tool: string): string =>
    parseWith(
      checksFor(whole(field)).word,
      given,
      'invalid-rule',
      `${tool}, in the rule "${rule}"`,
    );
  const terrainName = wordChecks(rule, 'hasTerrain').nameIn;
  const unitName = wordChecks(rule, 'profileOf').nameIn;
  const checkProfile = wordChecks(rule, 'withProfile').profile;

  return Object.freeze<RuleTools<object, Pending, string, object>>({
    settings,
    refusals: deepFreeze(
      Object.fromEntries(
        Object.entries(refusals).map(([code, reason]) => [code, { code, reason, rule }]),
      ),
    ),
    inForce: (field) => publish(whole(field).rules),
    hasTerrain: (field, hex, kind) => {
      terrainName(kind, whole(field).tables.terrain);
      return hex >= 0 && hasTerrain(whole(field), hex, kind);
    },
    neighbours: (field, hex) => [...(whole(field).board.neighbours[hex] ?? [])],
    isEngaged: (field, { hex, side }) => hex >= 0 && isNextToEnemy(whole(field), hex, side),
    nationOf: ({ state }, { side, traits }) => nationality(state.scenario, side, traits),
    profileOf: (field, type) =>
      whole(field).tables.units[unitName(type, whole(field).tables.units)],
    actorOf: (field, unit) => actorOf(whole(field), own(field, unit)),
    withProfile(actor, changes): Actor {
      const { field, unit, order } = actor as Actor;
      const profile = makeProfile({ ...actor.profile, ...changes });
      checkProfile(profile);
      return { field, unit, profile, arm: armOf(profile.class), order };
    },
    findOrdered(field, id) {
      const order = findOrder(whole(field), id);
      return 'code' in order ? order : orderedBy(whole(field), order);
    },
    findBattler: (field, id) => findBattler(whole(field), id),
    decides: (attack) => isDecidedBy(attack as Attack, rule),
    roll: (field, dice, side = field.state.active) =>
      roll<AnyWords>(whole(field), checked(dice), {
        side: wordChecks(rule, 'roll').oneOf(side, SIDES),
        purpose: rule,
        rule,
      }),
    wound(field, unit, hits) {
      if (field.state.outcome) return;
      whole(field).rules.wound(whole(field), own(field, unit), checked(hits), {
        cause: rule,
        rule,
      });
    },
    removeFigures(field, unit, figures, cause = rule) {
      if (field.state.outcome || !isOnBoard(own(field, unit))) return;
      removeFigures(whole(field), own(field, unit), checked(figures), {
        cause: word(field, cause, 'removeFigures'),
        rule,
      });
    },
    heal: (field, unit, figures) =>
      whole(field).rules.heal(whole(field), own(field, unit), checked(figures), rule),
    addTerrain(field, hex, kind) {
      const { tables, board } = whole(field);
      if (!tables.terrain[kind]?.overlay)
        refuseRule(rule, `addTerrain needs terrain that lies on a ground, not ${quote(kind)}`);
      if (!hasTerrain(whole(field), checked(hex, 0, board.size - 1), kind))
        addTerrain(whole(field), hex, { kind }, rule);
    },
    spendOrder(actor) {
      const { field, order } = actor as Actor;
      closeOtherMoves(field, order!);
      spendOrder(order!);
      // The card's benefits go too, or Behind Enemy Lines would still give its second move.
      order!.card = null;
    },
    holdStill(actor) {
      const { order } = actor as Actor;
      order!.mayMove = order!.mayTakeGround = false;
    },
    ask(field, decision) {
      const { type, ...given } = decision;
      if (!Object.hasOwn(decisions, type))
        refuseRule(rule, `ask: It has no decision ${quote(type)}`);
      const checks = whole(field).stack.handlers.get(type)!.fields!(checksFor(whole(field)));
      const place = `ask, in the rule "${rule}": the decision "${type}"`;
      schedule(whole(field), { type, ...parseWith(fields(checks), given, 'invalid-rule', place) });
    },
    strike(field, attacker, target) {
      const [from, at] = [own(field, attacker), own(field, target)];
      if (isOnBoard(from) && isOnBoard(at)) scheduleStrike(whole(field), 'battle-back', from, at);
    },
    report: (field, effect, unit) =>
      emit<AnyWords>(whole(field), {
        type: 'rule-applied',
        rule,
        effect: word(field, effect, 'report'),
        ...(unit && { unit: unit.id, hex: own(field, unit).hex }),
      }),
    remember: (holder, value) =>
      note.set(holder, checked(value, -MOST_REMEMBERED, MOST_REMEMBERED)),
    recall: (holder) => note.get(holder) ?? 0,
  });
}
