/** A colon or a semicolon, which French sets off with a space that does not break. */
export const COLON = '\u00a0:';
export const SEMICOLON = '\u00a0;';

export const quoted = (text: string): string => `«\u00a0${text}\u00a0»`;

export { counted } from '../../words/french.js';

/** `de` before a name: "de Bolden", "d’Anderson". */
export const de = (name: string): string =>
  /^[aeiouàâéèêîôû]/i.test(name) ? `d’${name}` : `de ${name}`;
