import { defineMark } from '../../../rules/mark.js';

export const pinned = defineMark('pinned', (is) => is.boolean);
