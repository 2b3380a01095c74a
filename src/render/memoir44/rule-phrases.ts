import type { Demanded, OwnCode } from '../../memoir44/custom/presentation.js';
import type { Rule } from '../../memoir44/rules/rule.js';
import type { AnyAction, Term } from '../../memoir44/rules/terms.js';
import type { Lexicon } from './lexicon.js';
import type { Phrases } from './phrasebook.js';
import type { Report } from './report.js';
import type { Scene } from './scene.js';

type NotePhrase<Value> = string | ((value: Value, lexicon: Lexicon) => string);

/** The kinds of word that a rule may add, and what a language gives for each. */
export interface Entries {
  actions: (action: never, scene: Scene) => string;
  prompts: string;
  effects: (report: Report) => string;
  /** It follows "rolls 2 dice". */
  purposes: string;
  /** It follows "loses 1 figure". */
  causes: string;
  /** A line of a description, with neither its capital nor its full stop. */
  notes: NotePhrase<never>;
  /** English has none, since a refusal carries its own reason. */
  refusals: string;
}

export type PhraseTables = {
  readonly [Kind in keyof Entries]?: Readonly<Record<string, Entries[Kind] | undefined>>;
};

/** Any rule's words in one language, as the library reads them. */
export interface RulePhrases extends PhraseTables {
  readonly title?: string;
  readonly summary?: string | ((settings: never) => string);
}

type OwnAction<T> = Extract<Term<T, 'action'>, AnyAction>;

/** A phrase for each of a rule's terms, so that a missing one is a type error. */
type Complete<T> = ([OwnAction<T>] extends [never]
  ? object
  : { readonly actions: Phrases<OwnAction<T>> }) &
  (T extends { readonly notes: infer Values } ? { readonly notes: { readonly [Type in keyof Values]: NotePhrase<Values[Type]> } } : object) &
  Demanded<'prompts', Term<T, 'decision'>> &
  Demanded<'effects', Term<T, 'effect'>, Entries['effects']> &
  Demanded<'purposes', Term<T, 'purpose'>> &
  Demanded<'causes', Term<T, 'cause'>>;

type French<T> = Complete<T> & Demanded<'refusals', OwnCode<T>> & { readonly title: string };

/** The type of an add-on's words.ts. A scenario's special rule has a `summary`, which the goals show. */
export type AddOnWords<R> =
  R extends Rule<infer T>
    ? {
 readonly en: Complete<T> & { readonly title: string; readonly summary?: string }; readonly fr: French<T> & { readonly summary?: string } }
    : never;

/** The type of a house rule's words.ts. Its English title and summary are in the rule itself. */
export type HouseRuleWords<R> =
  R extends Rule<infer T>
    ? {
        readonly en: Complete<T>;
        readonly fr: French<T> & {
          readonly summary: string | ((settings: Term<T, 'settings'>) => string);
        };
      }
    : never;
