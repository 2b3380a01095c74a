import { remembered } from '../../core/remembered.js';
import {
  checkedNumber,
  checkedSeams,
  publishedSeams,
  refuseRule,
  type Seam,
} from '../../core/rules/definition.js';
import { quote } from '../../core/suggest.js';
import { makeDeck } from '../cards.js';
import { FACES, type Face } from '../dice.js';
import type { Field } from '../rules/field.js';
import type { Mark } from '../rules/mark.js';
import { partsOf, type RuleParts, type Rules } from '../rules/rule.js';
import type { AnyAction } from '../rules/terms.js';
import type { OwnTables } from '../tables.js';
import type { AnyDefinition } from './define-rule.js';
import { givingKnownWords, takingKnownWords } from './known-words.js';
import { SEAM_ANSWERS } from './seams.js';
import { makeTools } from './tools.js';

// Stands between a user's `amend` and the engine, which trusts what its own rules give.

const MOST = 1000;
const MOST_CARDS = 250;

/** A seam, made to refuse a number that the engine would misread or never finish with. */
function guardNumber(rule: string, name: string, seam: Seam, floor: number): Seam {
  // "One fewer" must work on a count of none, so a count below 0 is taken as 0.
  const least = floor === 0 ? -MOST : floor;
  return (...args) =>
    Math.max(floor, checkedNumber(rule, seam(...args) as number, least, MOST, name));
}

const guardDeck =
  (rule: string, seam: Seam): Seam =>
  (field) => {
    const deck = seam(field);
    if (!Array.isArray(deck) || deck.length > MOST_CARDS)
      return refuseRule(rule, `allCards must return a list of up to ${MOST_CARDS} cards`);
    for (const card of deck as string[]) {
      if (!Object.hasOwn((field as Field).tables.cards, card))
        refuseRule(rule, `The game has no card ${quote(card)}`);
    }
    return deck as unknown;
  };

/** A seam that hears only of the rule's own actions or decisions. */
const routed =
  (own: object, seam: Seam, others: Seam): Seam =>
  (field, item, out) =>
    (Object.hasOwn(own, (item as AnyAction).type) ? seam : others)(field, item, out);

/** The odds try each set of faces once, so `hits` must never learn which die showed which. */
const withSortedFaces =
  (seam: Seam): Seam =>
  (attack, faces) =>
    seam(
      attack,
      [...(faces as Face[])].sort((a, b) => FACES.indexOf(a) - FACES.indexOf(b)),
    );

const seamIn = (rules: object, name: string): Seam => (rules as Record<string, Seam>)[name]!;

function guarded(own: AnyDefinition, name: string, given: Seam, below: Rules): Seam {
  const seam = name === 'hits' ? withSortedFaces(given) : givingKnownWords(own.id, name, given);
  const answer = SEAM_ANSWERS[name];
  if (typeof answer === 'number') return guardNumber(own.id, name, seam, answer);
  if (name === 'allCards') return guardDeck(own.id, seam);
  const others = seamIn(below, name);
  if (name === 'perform') return routed(own.actions ?? {}, seam, others);
  return name === 'answers' ? routed(own.decisions ?? {}, seam, others) : seam;
}

export function amendmentOf(
  own: AnyDefinition,
  note: Mark<number>,
  tables: OwnTables | undefined,
): RuleParts['amend'] {
  const opened = (own.needs ?? []).flatMap((rule) => partsOf(rule).publishes ?? []);
  const names = [...Object.keys(SEAM_ANSWERS), ...opened];
  const shared = names.filter((name) => SEAM_ANSWERS[name] === 'shared');
  const publish = remembered((rules: Rules) =>
    Object.freeze({
      ...Object.fromEntries(
        names.map((name) => [name, takingKnownWords(own.id, name, seamIn(rules, name))]),
      ),
      ...publishedSeams(rules, shared),
    }),
  );
  const cards = makeDeck(tables?.cards ?? {});

  return (under, settings) => {
    const below: Rules =
      cards.length === 0
        ? under
        : { ...under, allCards: (field) => [...under.allCards(field), ...cards] };
    const tools = makeTools(own, note, settings, publish);
    const changes = own.amend ? own.amend(publish(below) as never, tools as never) : {};
    const seams = checkedSeams(own.id, changes, names).map(
      ([name, seam]) => [name, guarded(own, name, seam, below)] as const,
    );
    return { allCards: below.allCards, ...Object.fromEntries(seams) };
  };
}
