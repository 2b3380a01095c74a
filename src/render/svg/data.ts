import { escapeXml } from './escape.js';

/** An attribute for clicks. Its value is escaped, since a view may have come over a network. */
export const data = (name: string, value: number | string): string =>
  `data-${name}="${escapeXml(String(value))}"`;
