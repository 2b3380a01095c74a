import { refuseRule } from '../../core/rules/definition.js';
import { quote } from '../../core/suggest.js';
import type { Section } from '../../memoir44/board/board.js';
import type { CardId } from '../../memoir44/cards.js';
import type { AnyDefinition } from '../../memoir44/custom/define-rule.js';
import type { FieldKind, Shape } from '../../memoir44/rules/terms.js';
import { capitalise, inWords } from '../text.js';
import { findIn, lookUp } from '../words/look-up.js';
import { keyInWords, mapValues } from './facts.js';
import type { Noun, Phrasebook } from './phrasebook.js';
import type { RulePhrases } from './rule-phrases.js';
import type { Scene } from './scene.js';

// The words of a user's rule, with a plain fallback for each that it leaves out.

function fieldText(key: string, kind: FieldKind, value: unknown, scene: Scene): string {
  const { sides, truth } = scene.lexicon.book;
  if (kind === 'unit') return scene.who(value as number);
  if (kind === 'hex') return scene.at(value as number);
  if (kind === 'card') return scene.card(value as CardId);
  if (kind === 'side') return lookUp(sides, value as string, `action.${key}`);
  if (kind === 'section') return `${keyInWords(key)} ${scene.section(value as Section)}`;
  const text = String(value);
  if (typeof kind !== 'string') return inWords(text);
  return `${keyInWords(key)} ${findIn(truth, text) ?? text}`;
}

/** An action's type, and then each of its fields. */
const plainAction =
  (shape: Shape, type: string) =>
  (action: Readonly<Record<string, unknown>>, scene: Scene): string => {
    const parts = Object.entries(shape).map(([key, kind]) =>
      fieldText(key, kind, action[key], scene),
    );
    const name = inWords(type);
    return parts.length === 0 ? name : scene.lexicon.book.labelled(name, parts.join(', '));
  };

export function ownPhrases(book: Phrasebook, own: AnyDefinition): RulePhrases {
  const given: RulePhrases = own.words?.[book.language] ?? {};
  const title = given.title ?? own.title ?? own.id;
  const checked =
    <Given extends unknown[]>(phrase: (...given: Given) => unknown, place: string) =>
    (...items: Given): string => {
      const text = phrase(...items);
      if (typeof text === 'string') return text;
      return refuseRule(
        own.id,
        `words.${book.language}.${place} must return text, not ${quote(text)}`,
      );
    };
  const { summary, actions = {}, prompts = {}, effects = {}, notes = {}, refusals = {} } = given;
  return {
    ...given,
    title,
    summary: typeof summary === 'function' ? checked(summary, 'summary') : summary,
    actions: mapValues(own.actions ?? {}, (shape, type) =>
      checked<[never, Scene]>(findIn(actions, type) ?? plainAction(shape, type), `actions.${type}`),
    ),
    prompts: mapValues(
      own.decisions ?? {},
      (_, type) => findIn(prompts, type) ?? book.labelled(title, book.choose),
    ),
    effects: mapValues(effects, (tell, effect) => tell && checked(tell, `effects.${effect}`)),
    notes: mapValues(notes, (tell, type) =>
      typeof tell === 'function'
        ? checked((value: never) => (tell as (value: never) => unknown)(value), `notes.${type}`)
        : tell,
    ),
    // Another rule's sentence for the same code might be untrue here, but the base game's is wide.
    refusals:
      book.base.refusals &&
      mapValues(
        own.refusals ?? {},
        (reason, code) => findIn(refusals, code) ?? findIn(book.base.refusals!, code) ?? reason,
      ),
  };
}

/** The names of its pieces: in that language, or else in English, or else from their ids. */
export function ownNames({ language }: Phrasebook, own: AnyDefinition) {
  const [given, english] = [own.words?.[language], own.words?.en];
  const nouns = (kind: 'units' | 'terrain') =>
    mapValues<string, object, Noun>(own[kind] ?? {}, (_, id) => {
      const noun =
        findIn(given?.[kind] ?? {}, id) ?? findIn(english?.[kind] ?? {}, id) ?? inWords(id);
      if (typeof noun === 'string') return { text: noun, plural: false, feminine: false };
      const feminine = 'gender' in noun && noun.gender === 'f';
      return { text: noun.name, plural: noun.plural ?? false, feminine };
    });
  const cards = mapValues(
    own.cards ?? {},
    (_, id) =>
      findIn(given?.cards ?? {}, id) ?? findIn(english?.cards ?? {}, id) ?? capitalise(inWords(id)),
  );
  return { units: nouns('units'), terrain: nouns('terrain'), cards };
}
