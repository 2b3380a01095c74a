import type { CommonRefusalCode } from '../../core/actions.js';
import type { TypesOf } from '../../core/game.js';
import { requirePosition } from '../../memoir44/game/fields.js';
import type * as memoir44 from '../../memoir44/index.js';
import type {
  CardId,
  Face,
  Modifier,
  Position,
  TerrainKind,
  UnitId,
} from '../../memoir44/index.js';
import { capitalise, printable } from '../text.js';
import { COMMON_REFUSALS } from '../words/common-refusals.js';
import { inLanguage, type Translated } from '../words/language.js';
import { findIn, lookUp, required } from '../words/look-up.js';
import type { Language, Words } from '../words/words.js';
import { ENGLISH } from './en/index.js';
import { ruleName, unitOf } from './facts.js';
import { FRENCH } from './fr/index.js';
import type { Phrasebook } from './phrasebook.js';

/** Memoir '44 in one language. Names start with a capital. */
export interface Memoir44Words extends Words<TypesOf<typeof memoir44>> {
  /** A card's printed name, or the words for one that cannot be seen. */
  card(card: CardId | 'hidden'): string;
  /** The name of a kind of terrain. */
  terrain(kind: TerrainKind): string;
  /** A house rule's words. A user's own rule has its id for a title, and an empty summary. */
  houseRule(id: string): {
    /** Its name. */
    readonly title: string;
    /** What it changes, in a sentence. */
    readonly summary: string;
  };
  /** The name of the `rule` of an event, a modifier or a refusal. A user's id comes back as it is. */
  rule(id: string): string;
  /** A unit by its side and type, such as "Allied infantry". */
  unit(position: Position, unit: UnitId): string;
  /** The name of a face of the battle die. */
  face(face: Face): string;
  /** One term of an attack's dice, with its sign, its source and its rule. */
  modifier(modifier: Modifier): string;
}

function speak<Scene>(language: Language, book: Phrasebook<Scene>): Memoir44Words {
  const common: Readonly<Record<CommonRefusalCode, string>> = COMMON_REFUSALS[language];
  const finish = (text: string): string => printable(book.typeset(capitalise(text)));

  function phrase(phrases: object, position: Position, item: { type: string }, place: string) {
    requirePosition(position);
    // Each phrase takes the item of its own type, which the compiler cannot follow through a key.
    const table = phrases as Record<string, (item: unknown, scene: Scene) => string>;
    return lookUp(table, required(item, place).type, `${place}.type`)(item, book.scene(position));
  }

  return Object.freeze<Memoir44Words>({
    language,
    side: (side) => lookUp(book.sides, side, 'side'),
    card: (card) => finish(lookUp(book.cards, card, 'card')),
    terrain: (kind) => finish(lookUp(book.terrain, kind, 'kind')),
    face: (face) => finish(lookUp(book.faces, face, 'face')),
    unit: (position, unit) => finish(book.unit(unitOf(position, unit))),
    rule: (id) => printable(ruleName(book, String(id))),
    houseRule(id) {
      const own = findIn(book.houseRules, id);
      return own
        ? { title: own.title, summary: finish(own.summary) }
        : { title: printable(String(id)), summary: '' };
    },
    modifier: (modifier) => finish(book.modifier(required(modifier, 'modifier'))),
    outcome: (outcome) => finish(book.outcome(required(outcome, 'outcome'))),
    refusal: (refusal) =>
      findIn(common, required(refusal, 'refusal').code) ?? printable(book.refusal(refusal)),
    action: (position, action) => finish(phrase(book.actions, position, action, 'action')),
    event(position, event) {
      const clause = phrase(book.events, position, event, 'event');
      return finish(`${clause}${'rule' in event ? book.credit(event.rule) : ''}.`);
    },
    prompt(position) {
      requirePosition(position);
      const pending = position.pending.at(-1);
      return pending ? finish(lookUp(book.prompts, pending.type, 'pending')) : common['game-over'];
    },
  });
}

const WORDS: Translated<Memoir44Words> = { en: speak('en', ENGLISH), fr: speak('fr', FRENCH) };

/**
 * The words of Memoir '44 in a language.
 *
 * @throws `HexfrontError` `invalid-argument` for an unknown language. So do the methods, for an unknown id or type.
 */
export const memoir44Words = (language: Language): Memoir44Words => inLanguage(WORDS, language);
