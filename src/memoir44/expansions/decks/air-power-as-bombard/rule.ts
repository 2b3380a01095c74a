import { makeRule } from '../../../rules/rule.js';

/** Where nothing could fly, the Air Power card is a second Artillery Bombard. */
export const airPowerAsBombard = makeRule({
  id: 'air-power-as-bombard',
  amend: (below) => ({
    actsAs: (field, card) => below.actsAs(field, card === 'air-power' ? 'artillery-bombard' : card),
  }),
});
