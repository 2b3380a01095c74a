import type { Section } from '../board/board.js';
import type { CardId } from '../cards.js';
import type { Side } from '../side.js';

// Each rule lists its own words in a type, its `Terms`. The compiler then holds the rule to them,
// demands a translation of each, and assembles a game's `Action` from the rules that it is given.

/** An action of any rule. */
export interface AnyAction {
  /** The kind of decision. */
  readonly type: string;
}

/** What a rule adds to the game's language. It lists only the kinds that it has. */
export interface Terms {
  /** Its own id, if it has settings. */
  readonly id?: string;
  /** Its settings. */
  readonly settings?: object;
  /** Its actions. */
  readonly action?: AnyAction;
  /** The types of its pending entries that ask a player. */
  readonly decision?: string;
  /** Those of these entries that have fields, which `decision` publishes. */
  readonly question?: { readonly type: string };
  /** The value of each note that it gives to the queries, by type. */
  readonly notes?: object;
  /** The codes of its refusals. */
  readonly refusal?: string;
  /** The `effect` of its `rule-applied` events. */
  readonly effect?: string;
  /** The `purpose` of its `rolled` events. */
  readonly purpose?: string;
  /** The `cause` of its `figures-lost` events. */
  readonly cause?: string;
  /** The seams of other rules that it amends, and those that it opens. */
  readonly seams?: object;
  /** Those of its seams that a user's rule may amend, if it `needs` this one. */
  readonly published?: object;
  /** The terms of the rules that it brings into play, if they have actions. */
  readonly needs?: Terms;
}

/** One kind of word of some rules' terms, or `Otherwise` if they have none. */
export type Term<T, Kind extends keyof Terms, Otherwise = never> = T extends {
  readonly [K in Kind]: infer Words;
}
  ? Words
  : Otherwise;

/** What a field of an action or a decision holds, or a mark: a list is a choice of words. */
export type FieldKind =
  'unit' | 'hex' | 'side' | 'card' | 'section' | 'count' | 'turn' | 'boolean' | readonly string[];

/** The kind of each field but `type`, such as `{ unit: 'unit', to: 'hex' }`. */
export type Shape = Readonly<Record<string, FieldKind>>;

/** The type of a value of that kind. */
export type ValueOf<Kind> = Kind extends readonly (infer Word)[]
  ? Word
  : Kind extends 'boolean'
    ? boolean
    : Kind extends 'side'
      ? Side
      : Kind extends 'card'
        ? CardId
        : Kind extends 'section'
          ? Section
          : number;

/** The objects that have those types and shapes, as a union. */
export type Shaped<Shapes> = {
  [Type in keyof Shapes & string]: {
    -readonly [Key in 'type' | keyof Shapes[Type]]: Key extends keyof Shapes[Type]
      ? ValueOf<Shapes[Type][Key]>
      : Type;
  };
}[keyof Shapes & string];
