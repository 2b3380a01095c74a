import { defineRule } from 'hexfront/memoir44/engine';

declare module 'hexfront/memoir44/engine' {
  interface OwnUnitTypes {
    militia: true;
  }
  interface OwnTerrain {
    vineyard: true;
  }
}

export const militia = defineRule({
  id: 'militia',
  title: 'Militia and vineyards',
  summary: 'Militia is weak infantry, which fights with one more die from a vineyard.',
  units: {
    militia: { class: 'infantry', figures: 3, moveAndBattle: 1, move: 2, dice: [2, 1] },
  },
  terrain: {
    vineyard: { entry: ['free', 'stop', 'stop'], protection: [1, 1, 0] },
  },
  amend: (below, { hasTerrain }) => ({
    bonus(attack) {
      const { field, attacker, from } = attack;
      const isAtHome = attacker?.unit.type === 'militia' && hasTerrain(field, from, 'vineyard');
      return below.bonus(attack) + (isAtHome ? 1 : 0);
    },
  }),
});
