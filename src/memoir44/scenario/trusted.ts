import { makeTrust } from '../../core/trust.js';
import type { Scenario } from './scenario.js';

export const { trust, isTrusted } = makeTrust<Scenario>();
