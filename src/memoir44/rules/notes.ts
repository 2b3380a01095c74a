import type { Hex } from '../../core/hex.js';
import type { CardId } from '../cards.js';
import type { Side } from '../side.js';
import type { Actor, Field } from './field.js';
import type { Term } from './terms.js';

/** Something that one rule says of a card, a unit, a hex or a side's goals. */
export interface Note<Type extends string = string, Value = unknown> {
  /** The id of the rule. */
  readonly rule: string;
  /** What it is about, such as `crew` or `camouflaged`. */
  readonly type: Type;
  /** Plain data: `true` where there is no more to say. */
  readonly value: Value;
}

/** The notes of the rules with those terms, as a union. */
export type NoteOf<T> = T extends { readonly notes: infer Values }
  ? { [Type in keyof Values & string]: Note<Type, Values[Type]> }[keyof Values & string]
  : never;

/** Notes by their type. A list gives one for each item, and `false` or no value gives none. */
type Said<T> = {
  readonly [Type in keyof Term<T, 'notes', object>]?:
    | Term<T, 'notes', object>[Type]
    | readonly Term<T, 'notes', object>[Type][]
    | false
    | null
    | undefined;
};

/** What a rule tells the queries, where no seam's answer shows it. It may rest only on a view. */
export interface Describers<T> {
  /** `as` is the card whose effect it has. The field is a copy, on which the card is then tried. */
  readonly card?: (field: Field, as: CardId, card: CardId) => Said<T>;
  /** The unit may be off the board. */
  readonly unit?: (actor: Actor) => Said<T>;
  readonly hex?: (field: Field, hex: Hex) => Said<T>;
  readonly goals?: (field: Field, side: Side) => Said<T>;
  /** Fields that it adds to every decision. */
  readonly decision?: (field: Field) => object;
}
