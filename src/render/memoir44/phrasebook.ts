import type { Refusal } from '../../core/errors.js';
import type { MaybeHidden } from '../../memoir44/cards.js';
import type {
  Action,
  Face,
  GameEvent,
  Modifier,
  Outcome,
  Position,
  Side,
  TerrainKind,
  Unit,
} from '../../memoir44/index.js';
import type { AddOnId, Decision, HouseRuleId } from './vocabulary.js';

/** An entry for every key, so that a missing one is a type error. */
export type Table<Key extends string, Entry = string> = Readonly<Record<Key, Entry>>;

/** A phrase for each type of a union, with neither its capital nor its full stop. */
export type Phrases<Union extends { type: string }, Scene> = {
  readonly [Type in Union['type']]: (item: Extract<Union, { type: Type }>, scene: Scene) => string;
};

export type EventOf<Type extends GameEvent['type']> = Extract<GameEvent, { type: Type }>;

export interface RuleWords {
  readonly title: string;
  readonly summary: string;
}

/** All that one language must say of the game. Its `Scene` names the units and hexes of a position. */
export interface Phrasebook<Scene> {
  readonly sides: Table<Side>;
  readonly cards: Table<MaybeHidden>;
  readonly terrain: Table<TerrainKind>;
  readonly faces: Table<Face>;
  readonly houseRules: Table<HouseRuleId, RuleWords>;
  readonly addOns: Table<AddOnId | 'official'>;
  readonly prompts: Table<Decision>;
  readonly actions: Phrases<Action, Scene>;
  readonly events: Phrases<GameEvent, Scene>;
  readonly scene: (position: Position) => Scene;
  readonly unit: (unit: Unit) => string;
  readonly modifier: (modifier: Modifier) => string;
  readonly outcome: (outcome: Outcome) => string;
  /** A refusal that is not common to all games. */
  readonly refusal: (refusal: Refusal) => string;
  /** What follows a phrase to credit a rule. The base game needs no credit. */
  readonly credit: (rule: string) => string;
  /** Sets the language's spaces around punctuation. */
  readonly typeset: (text: string) => string;
}
