import { quote } from '../../../core/suggest.js';
import { COLON, quoted, SEMICOLON } from '../../words/french.js';

export { COLON, quoted, SEMICOLON };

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
