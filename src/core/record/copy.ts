import { deepFreeze } from '../commit.js';

/** A frozen copy, as a file or a network would give it back. */
export const frozenCopy = <T>(value: T): T => deepFreeze(JSON.parse(JSON.stringify(value)) as T);
