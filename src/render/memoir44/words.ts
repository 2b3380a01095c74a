import * as v from 'valibot';
import { HexfrontError } from '../../core/errors.js';
import type { TypesOf } from '../../core/game.js';
import type { Description } from '../../core/queries.js';
import { fields, isRecord, parseWith } from '../../core/parse.js';
import type { Catalogue } from '../../memoir44/game/catalogue.js';
import { requirePosition } from '../../memoir44/game/fields.js';
import type { Memoir44 } from '../../memoir44/game/game.js';
import type * as memoir44 from '../../memoir44/index.js';
import type {
  Action,
  AttackExplanation,
  CardId,
  Face,
  HouseRuleInfo,
  Modifier,
  Position,
  TerrainKind,
  UnitId,
} from '../../memoir44/index.js';
import type { AnyAction } from '../../memoir44/rules/terms.js';
import { WHOLE_CATALOGUE } from '../../memoir44/whole-game.js';
import { capitalise, printable } from '../text.js';
import { COMMON_REFUSALS } from '../words/common-refusals.js';
import { inLanguage, type Translated } from '../words/language.js';
import { findIn, lookUp, required } from '../words/look-up.js';
import type { Language, Words } from '../words/words.js';
import { describe } from './describe/index.js';
import { unitOf } from './facts.js';
import { catalogueOf, requireRules } from './given-game.js';
import { LEXICONS } from './lexicon.js';
import { refusalText } from './refusal.js';
import { makeScene, type Scene } from './scene.js';
import { summaryOf } from './summary.js';

/** Memoir '44 in one language. Names start with a capital. */
export interface Memoir44Words extends Words<TypesOf<typeof memoir44>> {
  /** A card's printed name, or the words for one that cannot be seen. */
  card(card: CardId | 'hidden'): string;
  /** The lines of text for what a query gave, of which the first is a title. It needs no view. */
  describe(description: Description): string[];
  /** The name of a kind of terrain. */
  terrain(kind: TerrainKind): string;
  /** A house rule's words, given its id, `{ id, ...settings }`, or an entry of `houseRulesOf`. */
  houseRule(
    rule: string | HouseRuleInfo | { readonly id: string; readonly [setting: string]: unknown },
  ): {
    /** Its name. */
    readonly title: string;
    /** What it changes, in a sentence that follows its settings. */
    readonly summary: string;
  };
  /** The name of the `rule` of an event, a modifier or a refusal. An unknown id comes back as it is. */
  rule(id: string): string;
  /** A unit by its side and type, such as "Allied infantry", and under `armour-classes` a tank by its class too. */
  unit(position: Position, unit: UnitId): string;
  /** A scenario's name. Only those of the bundled scenarios are translated. */
  scenario(scenario: { /** Its name as written. */ readonly name: string }): string;
  /** The name of a face of the battle die. */
  face(face: Face): string;
  /** One term of an attack's dice, with its sign, its source and its rule. */
  modifier(modifier: Modifier): string;
  /** A sentence for each of an attack's `hitRules` and `uncounted` rules, to show with its odds. */
  oddsNotes(attack: Pick<AttackExplanation, 'hitRules' | 'uncounted'>): string[];
}

/**
 * The same for a game with other actions.
 *
 * @inline
 */
type WordsFor<A> = Omit<Memoir44Words, 'action'> & {
  /** An action as an order, for a button. Give the state or view in which it is legal. */
  action(position: Position, action: A): string;
};

const NAMED = v.object({ name: v.string() });

function speak(language: Language, catalogue: Catalogue): WordsFor<AnyAction> {
  const lexiconOf = inLanguage(LEXICONS, language);
  // The whole game gains rules as `defineRule` is called.
  const lexicon = () => lexiconOf(catalogue.contents);
  const common = COMMON_REFUSALS[language];
  const finish = (text: string): string => printable(lexicon().book.typeset(capitalise(text)));

  function say(position: Position, phrase: (scene: Scene) => string): string {
    requirePosition(position);
    try {
      return finish(phrase(makeScene(lexicon(), position)));
    } catch (error) {
      // Most of a position can be told without its rules, so they are asked for only on a failure.
      if (error instanceof HexfrontError) requireRules(catalogue, position);
      throw error;
    }
  }

  return Object.freeze<WordsFor<AnyAction>>({
    language,
    side: (side) => lookUp(lexicon().book.sides, side, 'side'),
    card: (card) => finish(lexicon().card(card)),
    describe: (description) => describe(description, lexicon(), catalogue.contents).map(finish),
    terrain: (kind) => finish(lexicon().terrain(kind).text),
    face: (face) => finish(lookUp(lexicon().book.faces, face, 'face')),
    unit: (position, unit) =>
      say(position, () => lexicon().unit(position, unitOf(position, unit)).text),
    scenario(scenario) {
      const { name } = parseWith(
        NAMED,
        required(scenario, 'scenario'),
        'invalid-argument',
        'scenario',
      );
      return printable(findIn(lexicon().book.scenarios, name) ?? name);
    },
    rule: (id) => printable(lexicon().title(String(id))),
    houseRule: (rule) => ({
      title: printable(lexicon().title(String(isRecord(rule) ? rule.id : (rule as string)))),
      summary: finish(summaryOf(lexicon(), catalogue.contents, rule)),
    }),
    modifier: (term) => finish(lexicon().book.modifier(required(term, 'modifier'), lexicon())),
    oddsNotes(attack) {
      const { hitRules = [], uncounted = [] } = required(attack, 'attack');
      const { book, title } = lexicon();
      return [
        ...hitRules.map((id) => book.hitsChanged(title(id))),
        ...uncounted.map((id) => book.uncounted(title(id))),
      ].map((note) => finish(`${note}.`));
    },
    outcome: (outcome) => finish(lexicon().book.outcome(required(outcome, 'outcome'))),
    refusal: (refusal) => printable(refusalText(required(refusal, 'refusal'), lexicon())),
    // Each phrase takes the item of its own type, which the compiler cannot follow through a key.
    action: (position, action) =>
      say(position, (scene) => {
        const { type } = required(action, 'action');
        const phrase = lexicon().get('actions', type, position.houseRules, 'action.type');
        return phrase(action as never, scene);
      }),
    event: (position, event) =>
      say(position, (scene) => {
        const { book, credit } = lexicon();
        const { type } = required(event, 'event');
        const phrase = lookUp<(event: never, scene: Scene) => string>(
          book.events,
          type,
          'event.type',
        );
        return `${phrase(event as never, scene)}${'rule' in event ? credit(event.rule) : ''}.`;
      }),
    prompt: (position) =>
      say(position, () => {
        const pending = position.pending.at(-1);
        if (!pending) return common['game-over'];
        return lexicon().get('prompts', pending.type, position.houseRules, 'pending');
      }),
  });
}

const WHOLE_GAME: Translated<WordsFor<AnyAction>> = {
  en: speak('en', WHOLE_CATALOGUE),
  fr: speak('fr', WHOLE_CATALOGUE),
};

/**
 * The words of Memoir '44 in a language.
 *
 * @throws `HexfrontError` `invalid-argument` for an unknown language. So do the methods, for an unknown id or type.
 */
export function memoir44Words(language: Language): Memoir44Words;
/** The same for a game of your own, whose actions they take. */
export function memoir44Words<A extends AnyAction = Action>(
  language: Language,
  options: {
    /** A game from `createMemoir44`. The default is `hexfront/memoir44`, with the rules added to it. */
    readonly game?: Pick<Memoir44<A>, 'rules' | 'legalActions'>;
  },
): WordsFor<A>;
export function memoir44Words(language: Language, options?: unknown): WordsFor<AnyAction> {
  // `languages.map(memoir44Words)` gives an index here.
  if (options === undefined || typeof options === 'number') return inLanguage(WHOLE_GAME, language);
  const schema = fields({ game: v.optional(v.unknown()) });
  const { game } = parseWith(schema, options, 'invalid-argument', 'options');
  return speak(language, catalogueOf(game));
}
