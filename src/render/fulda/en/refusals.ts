import type { Refusal } from '../../../core/errors.js';
import { REWORDED } from '../../campaign/en/booklet.js';
import { findIn } from '../../words/look-up.js';
import { obstacleText } from './obstacles.js';

export const refusalText = ({ code, reason, obstacle }: Refusal): string =>
  (findIn(REWORDED, code) ?? reason) + (obstacle ? obstacleText(obstacle) : '');
