import numbers from '../../../../../data/memoir44/expansions/special-rules.json';
import { medalsLacking, VICTORY } from '../../../../bots/memoir44/goals.js';
import { chanceOf, medalsFor } from '../../../../bots/memoir44/harm.js';
import { LAST_RESORT, type Hint } from '../../../../bots/memoir44/hints.js';
import { actorOf, type Field } from '../../../rules/field.js';
import { unitAt } from '../../../state.js';
import { bridgesToBlow, type Bridge } from '../bridges.js';
import type { BlowingBridgesTerms } from './rule.js';

/** The orders that the card would have given. */
const CARD = 0.25;

/** The medals for a bridge and the unit on it: fewer, if that unit is the side's own. */
function medalsAt(field: Field, { side, hex, medals }: Bridge): number {
  const unit = unitAt(field.state, hex);
  return unit ? medals + (unit.side === side ? -1 : 1) * medalsFor(actorOf(field, unit)) : medals;
}

export const hint: Hint<BlowingBridgesTerms> = {
  actions: {
    'blow-bridge'({ hex }, { field, side }) {
      const bridge = bridgesToBlow(field, side).find((other) => other.hex === hex)!;
      const medals = medalsAt(field, bridge);
      const worth = medals + (medals >= medalsLacking(field, side) ? VICTORY : 0);
      const fails = (1 - chanceOf(['star'])) ** numbers.demolition.dice;
      const chance = bridge.terms.method === 'automatic' ? 1 : 1 - fails;
      return Math.max(LAST_RESORT, chance * worth - CARD);
    },
  },
  prizes: (field, side) =>
    bridgesToBlow(field, side)
      .filter(({ terms }) => terms.method === 'automatic')
      .map((bridge) => ({ medals: Math.max(bridge.medals, medalsAt(field, bridge)) })),
};
