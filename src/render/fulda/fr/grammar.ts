export { COLON, counted, quoted, SEMICOLON } from '../../words/french.js';

/** `de` before a name: "de Bolden", "d’Anderson". */
export const de = (name: string): string =>
  /^[aeiouàâéèêîôû]/i.test(name) ? `d’${name}` : `de ${name}`;
