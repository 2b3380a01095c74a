import type { Describers } from '../../describing.js';
import { card } from './card.js';
import { decision } from './decision.js';
import { goals } from './goals.js';
import { hex } from './hex.js';
import { move } from './move.js';
import { unit } from './unit.js';

export const DESCRIBERS: Describers = { card, unit, hex, goals, move, decision };
