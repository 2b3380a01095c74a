import * as v from 'valibot';
import type { Hex } from '../../core/hex.js';
import { fields, listOf, parseWith, word } from '../../core/parse.js';
import type { Section } from '../board/board.js';
import type { CardId } from '../cards.js';
import type { Rule } from '../rules/rule.js';
import type { AnyAction, Term } from '../rules/terms.js';
import type { Position, Unit, UnitId } from '../state.js';
import type { BaseTerms } from '../vocabulary.js';

// A rule's words and art are plain data and functions, which only `hexfront/render` reads.

/** Names things in one language, for the phrase of an action. */
export interface RuleScene {
  /** The state or view in which the action is legal. */
  readonly position: Position;
  /** "Allied infantry on G5", or "l’infanterie alliée en G5". */
  readonly who: (unit: UnitId) => string;
  /** "G5". */
  readonly at: (hex: Hex) => string;
  /** "on G5", or "en G5". */
  readonly on: (hex: Hex) => string;
  /** "to G5", or "vers G5". */
  readonly towards: (hex: Hex) => string;
  /** A card's name. */
  readonly card: (card: CardId) => string;
  /** "left", or "de gauche". */
  readonly section: (section: Section) => string;
  /** A number and its noun. The plural adds an s, unless it is given. */
  readonly counted: (count: number, one: string, many?: string) => string;
  /** Puts "of" or "de" before a name. French contracts it: "des blindés". */
  readonly of: (name: string) => string;
  /** Puts "to" or "à" before a name. French contracts it: "aux blindés". */
  readonly to: (name: string) => string;
}

/** The unit of which a rule has reported an effect. */
export interface RuleReport {
  /** Its name and its hex. */
  readonly subject: string;
  /** Whether that name is plural. */
  readonly plural: boolean;
  /** Whether it is feminine, in French. */
  readonly feminine: boolean;
  /** The subject, and the form of a verb that agrees with it: `does('digs', 'dig')`. */
  readonly does: (singular: string, plural: string) => string;
}

/** @inline */
type Some<Key extends string, Entry> = { readonly [K in Key]?: Entry };

/** @inline */
type ActionPhrases<Action extends AnyAction> = {
  readonly [Type in Action['type']]?: (
    action: Extract<Action, { type: Type }>,
    scene: RuleScene,
  ) => string;
};

/**
 * What a rule says in one language. A phrase needs neither its capital nor its full stop.
 *
 * @inline
 */
interface Phrases<Action extends AnyAction, Decision extends string, Noun> {
  /** Each action as an order, for a button. */
  readonly actions?: ActionPhrases<Action>;
  /** What each decision asks. */
  readonly prompts?: Some<Decision, string>;
  /** Each effect that it gives to `report`, as a sentence. */
  readonly effects?: Some<string, (report: RuleReport) => string>;
  /** Under the rule's id, what follows "rolls 2 dice". */
  readonly purposes?: Some<string, string>;
  /** For each cause of its losses, what follows "loses 1 figure". */
  readonly causes?: Some<string, string>;
  /** A line for each of its notes and marks, which may follow the value. */
  readonly notes?: Some<string, string | ((value: never) => string)>;
  /** The names of its unit types. */
  readonly units?: Some<string, Noun>;
  /** The names of its terrain. */
  readonly terrain?: Some<string, Noun>;
  /** The names of its cards. */
  readonly cards?: Some<string, string>;
}

/** The words of a rule of your own. Whatever is left out gets a plain fallback. */
export interface RuleWords<
  Action extends AnyAction = never,
  Decision extends string = never,
  Code extends string = never,
  Settings = object,
> {
  /** English. The title, the summary and the refusals are those of the rule itself. */
  readonly en?: Phrases<
    Action,
    Decision,
    | string
    | {
        /** As it stands in a sentence. */
        readonly name: string;
        /** Whether the name is plural. */
        readonly plural?: boolean;
      }
  >;
  /** French. */
  readonly fr?: Phrases<
    Action,
    Decision,
    {
      /** Without its article. */
      readonly name: string;
      /** Masculine or feminine. */
      readonly gender: 'm' | 'f';
      /** Whether the name is plural. */
      readonly plural?: boolean;
    }
  > & {
    /** The rule's name. */
    readonly title?: string;
    /** What it changes, in a sentence, which may follow its settings. */
    readonly summary?: string | ((settings: Settings) => string);
    /** The reason for each of its refusals, by code. */
    readonly refusals?: Some<Code, string>;
  };
}

/** A small picture about the origin, as plain data. Colours are written `#rgb` or `#rrggbb`. */
export interface RuleSymbol {
  /** One to three letters or digits, drawn if there are no `paths`. The terminal shows two. */
  readonly letters?: string;
  /** SVG path data. A path with a `width` is a line, and one without is filled. */
  readonly paths?: readonly {
    /** The path itself. */
    readonly d: string;
    /** The width of the line. */
    readonly width?: number;
    /** The default is the ink of the piece. */
    readonly colour?: string;
  }[];
}

/** The pictures of a rule of your own. A piece without one shows the start of its name. */
export interface RuleArt {
  /** A disc beside a unit, with room for 12 by 12. */
  readonly badge?: RuleSymbol & {
    /** Whether a unit wears it. */
    readonly when: (unit: Readonly<Unit>, position: Position) => boolean;
    /** The colour of the disc. */
    readonly colour?: string;
  };
  /** For its unit types, with room for 38 by 22. */
  readonly units?: Some<string, RuleSymbol>;
  /** For its terrain, with room for 24 by 24. */
  readonly terrain?: Some<
    string,
    RuleSymbol & {
      /** The colour of the hex. */
      readonly colour?: string;
    }
  >;
}

/**
 * A table with an entry for each of those words. With none, it is left out.
 *
 * @inline
 */
export type Demanded<Name extends string, Words, Entry = string> = [Words] extends [never]
  ? unknown
  : { readonly [K in Name]: Readonly<Record<Words & string, Entry>> };

/**
 * The codes that a rule with those terms adds.
 *
 * @inline
 */
export type OwnCode<T> = Exclude<Term<T, 'refusal'>, BaseTerms['refusal']>;

/** @inline */
type ActionIn<T> = Extract<Term<T, 'action'>, AnyAction>;

/** @inline */
type AllPhrases<T> = Demanded<'actions', ActionIn<T>['type'], object> &
  Demanded<'prompts', Term<T, 'decision'>>;

/** The `RuleWords` of a rule, such as `CompleteWords<typeof entrench>`, with no action, prompt, refusal, title or summary left out. */
export type CompleteWords<R> =
  R extends Rule<infer T>
    ? RuleWords<
        ActionIn<T>,
        Term<T, 'decision'> & string,
        Term<T, 'refusal'> & string,
        Term<T, 'settings'>
      > & {
        /** English. */
        readonly en: AllPhrases<T>;
        /** French. */
        readonly fr: AllPhrases<T> &
          Demanded<'refusals', OwnCode<T>> &
          Readonly<Record<'title' | 'summary', unknown>>;
      }
    : never;

type Declared = Some<'actions' | 'decisions' | 'refusals' | 'units' | 'terrain' | 'cards', object>;

const MOST_PATHS = 32;
const maybe = v.optional;

/** A table whose keys are some of those that the rule declares. */
const someOf = (declared: object | undefined, entry: v.GenericSchema) =>
  maybe(fields(Object.fromEntries(Object.keys(declared ?? {}).map((key) => [key, maybe(entry)]))));

const matching = (pattern: RegExp, what: string) =>
  v.pipe(v.string(), v.regex(pattern, `Expected ${what}`));

function wordsSchema(own: Declared) {
  const text = v.pipe(v.string(), v.minLength(1));
  const noun = { name: text, plural: maybe(v.boolean()) };
  const phrases = (name: v.GenericSchema) => ({
    actions: someOf(own.actions, v.function()),
    prompts: someOf(own.decisions, text),
    effects: maybe(v.record(v.string(), v.function())),
    purposes: maybe(v.record(v.string(), text)),
    causes: maybe(v.record(v.string(), text)),
    notes: maybe(v.record(v.string(), v.union([text, v.function()]))),
    units: someOf(own.units, name),
    terrain: someOf(own.terrain, name),
    cards: someOf(own.cards, text),
  });
  return fields({
    en: maybe(
      fields(phrases(v.lazy((given) => (typeof given === 'string' ? text : fields(noun))))),
    ),
    fr: maybe(
      fields({
        ...phrases(fields({ ...noun, gender: word(['m', 'f']) })),
        title: maybe(text),
        summary: maybe(v.union([v.string(), v.function()])),
        refusals: someOf(own.refusals, text),
      }),
    ),
  });
}

function artSchema(own: Declared) {
  const colour = maybe(matching(/^#([\da-f]{3}){1,2}$/i, 'a colour such as "#86b06a"'));
  const path = fields({
    d: matching(/^m[mlhvcsqtaze\d ,.+-]{1,4000}$/i, 'path data such as "M-4 0h8"'),
    width: maybe(v.pipe(v.number(), v.minValue(0.1), v.maxValue(20))),
    colour,
  });
  const symbol = {
    letters: maybe(matching(/^[a-z\d]{1,3}$/i, 'one to three letters or digits')),
    paths: maybe(listOf(path, MOST_PATHS)),
  };
  return fields({
    badge: maybe(fields({ ...symbol, colour, when: v.function() })),
    units: someOf(own.units, fields(symbol)),
    terrain: someOf(own.terrain, fields({ ...symbol, colour })),
  });
}

/** A checked copy of a rule's words and art, which may name only what the rule declares. */
export function checkedPresentation(own: Declared & Some<'words' | 'art', unknown>): object {
  const schema = v.object({ words: maybe(wordsSchema(own)), art: maybe(artSchema(own)) });
  return parseWith(schema, own, 'invalid-rule');
}
