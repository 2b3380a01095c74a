import { quote } from '../../../core/suggest.js';

export const quoted = (text: string): string => `«\u00a0${text}\u00a0»`;

const CONTAINERS = new Map([
  ['a list', 'une liste'],
  ['an object', 'un objet'],
  ['a function', 'une fonction'],
]);

/** The French for what `quote` gave. */
export const requoted = (text: string): string =>
  text.startsWith('"') ? quoted(text.slice(1, -1)) : (CONTAINERS.get(text) ?? text);

/** A user's value as it may stand in a message. */
export const shown = (value: unknown): string => requoted(quote(value));

/** A colon or a semicolon, after a space that does not break. */
export const COLON = '\u00a0:';
export const SEMICOLON = '\u00a0;';
