import { createRng, memoir44 } from 'hexfront';

/** Infantry that fires down from a hill rolls one more die. */
const highGround = memoir44.defineRule({
  id: 'high-ground',
  amend: (below, { hasTerrain }) => ({
    bonus(attack) {
      const { field, attacker, from, to } = attack;
      const downhill = hasTerrain(field, from, 'hill') && !hasTerrain(field, to, 'hill');
      return below.bonus(attack) + (attacker?.profile.class === 'infantry' && downhill ? 1 : 0);
    },
  }),
});

const options = { houseRules: ['firepower', highGround] };
export const state = memoir44.createGame(memoir44.scenarios[0]!, options, createRng(1));
