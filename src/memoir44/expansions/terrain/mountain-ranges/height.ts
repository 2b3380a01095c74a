import type { Hex } from '../../../../core/hex.js';
import { groundAt } from '../../../board/landscape.js';
import type { Field } from '../../../rules/field.js';

export const MOUNTAIN_HEIGHT = 2;

export const isMountain = (field: Field, hex: Hex): boolean =>
  groundAt(field, hex).height === MOUNTAIN_HEIGHT;
