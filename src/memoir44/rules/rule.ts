import type { SightRules } from '../board/sight.js';
import type { RuleId } from '../events.js';
import type { ExpansionSeams } from '../expansions/index.js';
import type { Scenario } from '../scenario/scenario.js';
import type { Pending } from '../state.js';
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
import type { Mark } from './mark.js';
import type { Step } from './step.js';

/** The game, as a record of small functions. Each is a seam that a rule may amend. */
export interface Rules
  extends
    FlowRules,
    CardRules,
    DrawRules,
    OrderRules,
    UnitRules,
    MovementRules,
    SightRules,
    FireRules,
    BattleRules,
    RetreatRules,
    GroundRules,
    MedalRules,
    SecretRules,
    ExpansionSeams {}

/** An expansion or a house rule: only its differences from the rules below it. */
export interface Rule {
  /** In kebab case. Saves hold it. */
  readonly id: RuleId;
  /** Whether it can come into play in a scenario. If not, it is left out and costs nothing. */
  readonly matters?: (scenario: Scenario) => boolean;
  /** Add-ons that it brings into play, even where the scenario has no use for them. */
  readonly needs?: readonly Rule[];
  /** The seams that it changes. Each may call the one that it replaces, through `below`. */
  readonly amend: (below: Rules) => Partial<Rules>;
  /**
   * Promises that its `entry`, `stepCost`, `stepBonus` and `stepLimit` read only the terrain and the
   * mover's class: sandbags not at all, and wire only on the step's two hexes. Searches then
   * remember their answers. A rule that amends none of the four need not say so.
   */
  readonly stepsByTerrain?: true;
  /** The kinds of decision that it adds or replaces. */
  readonly steps?: readonly Step[];
  /** What it notes in the state. */
  readonly marks?: readonly Mark<unknown>[];
}

/** The rules as they stand once one more has amended them. */
export interface Layer {
  readonly id: RuleId;
  readonly rules: Rules;
  readonly isHouseRule: boolean;
}

/** A list of rules, composed. */
export interface Stack {
  /** From the official game upwards. */
  readonly layers: readonly Layer[];
  readonly rules: Rules;
  readonly steps: ReadonlyMap<string, Step>;
  readonly findStep: (pending: Pending) => Step;
  readonly marks: ReadonlyMap<string, Mark<unknown>>;
  /** Whether every rule's steps go by the terrain alone: see `Rule`. */
  readonly stepsByTerrain: boolean;
}

/** Joins the parts of a large rule. Each amends what those before it have made. */
export const inTurn =
  (...parts: Rule['amend'][]): Rule['amend'] =>
  (below) =>
    parts.reduce<Partial<Rules>>(
      (changes, part) => ({ ...changes, ...part({ ...below, ...changes }) }),
      {},
    );
