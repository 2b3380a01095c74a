import values from '../../../../data/fulda/values.json';
import { deepFreeze } from '../../../core/commit.js';
import type { Values } from './values.js';

/** Our values. The tests check them against their schema. */
export const DEFAULT_VALUES: Values = deepFreeze(values as Values);
