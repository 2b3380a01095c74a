import type { CommonRefusalCode } from '../core/actions.js';
import type * as everyRule from './all-rules.js';
import type { RuleDefinition as AnyRuleDefinition } from './custom/define-rule.js';
import type { Seams } from './custom/seams.js';
import type { RuleTools } from './custom/tools.js';
import type {
  ActionOf,
  GameOptions as OptionsWith,
  Memoir44Types as TypesWith,
  SettingsFor,
  TermsOf,
} from './game/game.js';
import type { DecisionOf } from './queries/decision.js';
import type { NoteOf } from './rules/notes.js';
import type { Term } from './rules/terms.js';
import type { Scenario } from './scenario/scenario.js';
import type { UnitId } from './state.js';
import type { BaseTerms } from './vocabulary.js';

// The types of the whole game, assembled from those of its rules.

type LibraryRule = (typeof everyRule)[keyof typeof everyRule];

/** The words of the base game and of all the library's rules. */
export type LibraryTerms = BaseTerms | TermsOf<LibraryRule>;

/**
 * A union's members written out, so that the reference needs none of their names.
 *
 * @inline
 */
type Unnamed<T> = { [K in keyof T]: T[K] };

/** The actions of the rules that `defineRule` makes, whose types cannot carry comments. */
type DescribedAction =
  | {
      /** Sets up a team's mortars in the battle phase. It may then fire them at once. */
      type: 'set-up-mortars';
      /** An ordered mortar team. */
      unit: UnitId;
    }
  | {
      /** Spends a unit's order on handing figures to a neighbour. */
      type: 'transfer';
      /** The ordered unit that gives them. */
      unit: UnitId;
      /** The adjacent unit that receives them. */
      other: UnitId;
      /** How many: 1 or more. */
      figures: number;
    };

/** @inline */
type EveryAction = Unnamed<Exclude<ActionOf<LibraryRule>, DescribedAction> | DescribedAction>;

/** @inline */
type EveryRefusalCode = `${CommonRefusalCode | Term<LibraryTerms, 'refusal'>}`;

// `& {}` keeps the name, so that editors and the reference do not spell the union out at each use.
/**
 * One decision: a flat object of plain values, fit to send over a network. It is one of the base
 * game's, an add-on's or a house rule's.
 */
export type Action = EveryAction & {};

/** The code of every refusal that the library's rules give. The codes are stable. */
export type RefusalCode = EveryRefusalCode & {};

/** The library's terms, with the notes of the rules that `defineRule` makes. */
type DescribedTerms =
  LibraryTerms | { notes: { 'mortars-packed': true; 'mortars-set-up': true; reinforced: true } };

/** What the library's rules say of a card, a unit, a hex or the goals. Its `type` tells its `value`. */
export type LibraryNote = NoteOf<DescribedTerms> & {};

/** What is being decided. Its `type` tells its other fields. */
export type Decision = DecisionOf<DescribedTerms> & {};

/** How a game is played. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- an interface keeps its name
export interface GameOptions extends OptionsWith<SettingsFor<LibraryRule>> {}

/** A house rule of your own, with no actions or settings. `hexfront/memoir44/engine` has the general form. */
export interface RuleDefinition extends AnyRuleDefinition {
  /** Whether it can come into play in a scenario. If not, it is left out. The default is yes. */
  readonly matters?: (scenario: Scenario) => boolean;
  /** The seams that it changes. Each may call the one that it replaces, through `below`. */
  readonly amend: (below: Seams, tools: RuleTools) => Partial<Seams>;
}

/** The types of Memoir '44, for code that is written against `Game`. */
export type Memoir44Types = TypesWith<Action, GameOptions>;
