export type { Language, Words } from './words/words.js';
