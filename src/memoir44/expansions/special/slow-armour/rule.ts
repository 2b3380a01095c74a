import numbers from '../../../../../data/memoir44/expansions/special-rules.json';
import { makeRule } from '../../../rules/rule.js';
import type { Scenario } from '../../../scenario/scenario.js';
import type { Side } from '../../../side.js';

const isSlow = ({ specialRules }: Scenario, side: Side): boolean =>
  (side === 'allies' && specialRules?.blitz === true) ||
  (specialRules?.slowArmour?.includes(side) ?? false);

/** A side's armour moves two hexes at most, as the Allies' does under Blitz. No card lifts that. */
export const slowArmour = makeRule({
  id: 'slow-armour',
  amend: (below) => ({
    moveAllowance(mover) {
      const { field, unit, profile } = mover;
      const allowance = below.moveAllowance(mover);
      return profile.class === 'armour' && isSlow(field.state.scenario, unit.side)
        ? Math.min(allowance, numbers.slowArmour.move)
        : allowance;
    },
  }),
});
