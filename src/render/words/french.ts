/** In French, zero takes the singular. */
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count} ${count > 1 ? many : one}`;

/** A colon or a semicolon, which French sets off with a space that does not break. */
export const COLON = '\u00a0:';
export const SEMICOLON = '\u00a0;';

export const quoted = (text: string): string => `«\u00a0${text}\u00a0»`;
