/**
 * Either game for people: pictures in SVG, and words in English and French.
 *
 * @module hexfront/render
 */

export type { Language, Words } from './words/words.js';
export { memoir44Words, type Memoir44Words } from './memoir44/words.js';
export { fuldaWords, type FuldaWords } from './fulda/words.js';
export { fuldaCampaignWords, type FuldaCampaignWords } from './campaign/game-words.js';
export { fuldaTableWords, type FuldaTableWords } from './campaign/table-words.js';
export { messageWords, type MessageWords } from './messages/words.js';
export type { Highlight, RenderOptions } from './svg/options.js';
export { renderMemoir44 } from './memoir44/svg/index.js';
export { renderFulda } from './fulda/svg/index.js';
