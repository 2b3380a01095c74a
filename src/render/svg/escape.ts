import { printable } from '../text.js';

/**
 * Text that stays text in an element or an attribute. Besides the control characters, XML allows
 * neither half a surrogate pair nor the last two code points of the first plane.
 */
export const escapeXml = (text: string): string =>
  printable(text)
    .replace(/[\p{Cs}\uFFFE\uFFFF]/gu, '\uFFFD')
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
