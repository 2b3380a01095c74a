import type { Noun } from '../phrasebook.js';

const noun =
  (feminine: boolean, plural: boolean) =>
  (text: string): Noun => ({ text, feminine, plural });

export const masculine = noun(false, false);
export const feminine = noun(true, false);
export const masculinePlural = noun(false, true);
export const femininePlural = noun(true, true);

/** A regular adjective or participle, given in the masculine singular. */
export const agreeing = ({ feminine, plural }: Noun, word: string): string =>
  word + (feminine ? 'e' : '') + (plural ? 's' : '');

/** With its definite article. An h is taken to be aspirated. */
export function the(noun: Noun): Noun {
  const singular = /^[aàâeéèêiîoôœu]/i.test(noun.text) ? 'l’' : noun.feminine ? 'la ' : 'le ';
  return { ...noun, text: (noun.plural ? 'les ' : singular) + noun.text };
}

/** "De" before words that start with their article. */
export const of = (text: string): string =>
  `de ${text}`.replace(/^de le /, 'du ').replace(/^de les /, 'des ');

/** "À" before words that start with their article. */
export const to = (text: string): string =>
  `à ${text}`.replace(/^à le /, 'au ').replace(/^à les /, 'aux ');

/** A subject and its verb. The plural is that of a verb in -er, unless it is given. */
export const does = (subject: Noun, singular: string, plural = `${singular}nt`): string =>
  `${subject.text} ${subject.plural ? plural : singular}`;

export const is = (subject: Noun, participle: string): string =>
  `${does(subject, 'est', 'sont')} ${agreeing(subject, participle)}`;

export const cannot = (subject: Noun): string => `${does(subject, 'ne peut', 'ne peuvent')} pas`;

export const loses = (subject: Noun): string => does(subject, 'perd', 'perdent');

/** The possessive before one thing, whose own gender picks the singular. */
export const its = ({ plural }: Noun, singular: 'son' | 'sa'): string =>
  plural ? 'leur' : singular;

/** The possessive before several things. */
export const itsMany = ({ plural }: Noun): string => (plural ? 'leurs' : 'ses');

const NUMBERS = 'zéro un deux trois quatre cinq six sept huit neuf'.split(' ');

/** A number and its noun, with a small number in letters. */
export function spelled(count: number, one: string, many = `${one}s`, isFeminine = false): string {
  const number = count === 1 && isFeminine ? 'une' : (NUMBERS[count] ?? count);
  return `${number} ${count > 1 ? many : one}`;
}

export { counted } from '../../words/french.js';

/** The phrases are written with plain spaces. Those before a colon and the like must not break. */
export const typeset = (text: string): string => text.replace(/ (?=[:;?!])/g, '\u00A0');
