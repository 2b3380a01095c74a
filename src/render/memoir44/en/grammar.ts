import type { Noun } from '../phrasebook.js';

export { counted } from '../../text.js';

const IRREGULAR: Readonly<Record<string, string>> = {
  are: 'is',
  have: 'has',
  fly: 'flies',
  go: 'goes',
};

/** A subject and its verb, which is given in the plural: "the Axis plays". */
export const does = ({ text, plural }: Noun, verb: string): string =>
  `${text} ${plural ? verb : (IRREGULAR[verb] ?? `${verb}s`)}`;

export const its = ({ plural }: Noun): string => (plural ? 'their' : 'its');
