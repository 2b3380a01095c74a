import type { ListedKind } from '../../memoir44/board/terrain-kinds.js';
import type { ListedCard } from '../../memoir44/cards.js';
import type { Face, GameEvent, Modifier, Outcome, Section, Side } from '../../memoir44/index.js';
import type { ArmourClass, ListedUnit } from '../../memoir44/unit-types.js';
import type { Language } from '../words/words.js';
import type { DescriptionPhrases } from './describe/phrases.js';
import type { Lexicon } from './lexicon.js';
import type { RulePhrases } from './rule-phrases.js';
import type { Scene } from './scene.js';

/** An entry for every key, so that a missing one is a type error. */
export type Table<Key extends string, Entry = string> = Readonly<Record<Key, Entry>>;

/** A phrase for each type of a union, with neither its capital nor its full stop. */
export type Phrases<Union extends { type: string }> = {
  readonly [Type in Union['type']]: (item: Extract<Union, { type: Type }>, scene: Scene) => string;
};

export type EventOf<Type extends GameEvent['type']> = Extract<GameEvent, { type: Type }>;

/** A noun, with what a verb or an adjective needs to agree with it. */
export interface Noun {
  readonly text: string;
  readonly feminine: boolean;
  readonly plural: boolean;
}

/** All that one language says of the base game and of the scenario format's pieces. */
export interface Phrasebook {
  readonly language: Language;
  readonly sides: Table<Side>;
  readonly sections: Table<Section>;
  readonly cards: Table<ListedCard | 'hidden'>;
  readonly units: Table<ListedUnit, Noun>;
  readonly terrain: Table<ListedKind, Noun>;
  readonly faces: Table<Face>;
  /** The names of the bundled scenarios, where they differ from the English. */
  readonly scenarios: Table<string>;
  /** The base game's words, in the form that a rule's have. */
  readonly base: RulePhrases;
  readonly events: Phrases<GameEvent>;
  readonly descriptions: DescriptionPhrases;
  readonly modifier: (modifier: Modifier, lexicon: Lexicon) => string;
  readonly outcome: (outcome: Outcome) => string;
  /** A side as the subject of a sentence. */
  readonly army: (side: Side) => Noun;
  /** The subject of an effect that names neither a unit nor a side. */
  readonly anySide: Noun;
  /** "Armour" made "light armour". */
  readonly ofClass: (armourClass: ArmourClass, tank: Noun) => Noun;
  /** "Infantry" made "Allied infantry". */
  readonly ownedBy: (side: Side, unit: Noun) => Noun;
  readonly places: Table<'on' | 'towards' | 'nowhere'>;
  readonly truth: Table<'true' | 'false'>;
  /** The prompt of a decision that has none of its own. */
  readonly choose: string;
  readonly counted: (count: number, one: string, many?: string) => string;
  /** A unit's name as a sentence has it, with any article. */
  readonly the: (unit: Noun) => Noun;
  readonly of: (name: string) => string;
  readonly to: (name: string) => string;
  readonly labelled: (label: string, text: string) => string;
  /** What follows a phrase to credit the rule with that title. */
  readonly credit: (title: string) => string;
  /** The note on the odds for each of the `hitRules`. */
  readonly hitsChanged: (title: string) => string;
  /** The same for each rule that is `uncounted`. */
  readonly uncounted: (title: string) => string;
  /** Sets the language's spaces around punctuation. */
  readonly typeset: (text: string) => string;
}
