import type { Rule } from '../../rules/rule.js';

/** Where nothing could fly, the Air Power card is a second Artillery Bombard. */
export const airPowerAsBombard: Rule = {
  id: 'air-power-as-bombard',
  matters: (scenario) => scenario.specialRules?.airPowerAsBombard === true,
  amend: (below) => ({
    actsAs: (field, card) => below.actsAs(field, card === 'air-power' ? 'artillery-bombard' : card),
  }),
};
