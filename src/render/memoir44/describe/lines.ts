import type { Change, Face, Note, UnitSummary } from '../../../memoir44/index.js';
import type { Quota } from '../../../memoir44/state.js';
import type { ArmourClass } from '../../../memoir44/unit-types.js';
import { inWords } from '../../text.js';
import { lookUp } from '../../words/look-up.js';
import { TANKS } from '../armour-class.js';
import type { Lexicon } from '../lexicon.js';

// What the descriptions of all kinds share.

/** A line, or a condition that has left none. */
export type Line = string | false | null | undefined;

/** "A, B and C". */
export const listed = (items: readonly string[], last: string): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}`;

export const facesListed = (faces: readonly Face[], { book }: Lexicon): string =>
  listed(
    faces.map((face) => lookUp(book.faces, face, 'face')),
    book.descriptions.or,
  );

/** The rules that change any of those facts, each once. */
export const rulesBehind = (changes: readonly Change[], facts: readonly string[]): string[] => [
  ...new Set(changes.filter(({ fact }) => facts.includes(fact)).map(({ rule }) => rule)),
];

/** Makes a line that credits the rules behind its facts. */
export const crediting =
  (changes: readonly Change[], { credit }: Lexicon) =>
  (line: Line, ...facts: string[]): Line =>
    line && line + rulesBehind(changes, facts).map(credit).join('');

/** A rule without words for a note gets its type, and any value that says more. */
export const noteLines = (notes: readonly Note[], lexicon: Lexicon): string[] =>
  notes.map(({ rule, type, value }) => {
    const phrase = lexicon.find('notes', type, [rule]);
    const plain = () =>
      value === true ? inWords(type) : lexicon.book.labelled(inWords(type), String(value));
    const text = typeof phrase === 'function' ? phrase(value as never, lexicon) : phrase;
    return (text ?? plain()) + lexicon.credit(rule);
  });

/** "Allied light armour on G5". */
export function unitTitle({ side, type, hexName, status }: UnitSummary, lexicon: Lexicon): string {
  const { ofClass, ownedBy, places } = lexicon.book;
  const weight = TANKS.includes(type) && status.find((note) => note.type === 'armour-class');
  const noun = lexicon.unitType(type);
  const { text } = ownedBy(side, weight ? ofClass(weight.value as ArmourClass, noun) : noun);
  return `${text} ${hexName === null ? places.nowhere : `${places.on} ${hexName}`}`;
}

/** Orders as a list, in which those that differ only by their section come together. */
export function quotasText(quotas: readonly Quota[], { book }: Lexicon): string {
  const { quota: say, and } = book.descriptions;
  const groups = new Map<string, Quota[]>();
  quotas.forEach((quota, index) => {
    const { sections, ...terms } = quota;
    const key = sections?.length === 1 ? JSON.stringify(terms) : `${index}`;
    groups.set(key, [...(groups.get(key) ?? []), quota]);
  });
  const texts = [...groups.values()].map((group) =>
    group.length === 1
      ? say(group[0]!, false)
      : say({ ...group[0]!, sections: group.flatMap(({ sections }) => sections!) }, true),
  );
  return listed(texts, and);
}
