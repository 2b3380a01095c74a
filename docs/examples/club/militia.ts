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
  words: {
    en: { units: { militia: 'militia' }, terrain: { vineyard: 'vineyard' } },
    fr: {
      title: 'Milice et vignes',
      summary: 'La milice est une infanterie faible, qui lance un dé de plus depuis une vigne.',
      units: { militia: { name: 'milice', gender: 'f' } },
      terrain: { vineyard: { name: 'vigne', gender: 'f' } },
    },
  },
  art: {
    units: { militia: { paths: [{ d: 'M-16 0H16M16-6H6V6H16', width: 2.5 }] } },
    terrain: { vineyard: { colour: '#c5b3d6', paths: [{ d: 'M-8-9V9M0-9V9M8-9V9', width: 3 }] } },
    badge: {
      letters: 'V',
      when: ({ type, hex }, { terrain }) =>
        type === 'militia' && terrain[hex]!.some(({ kind }) => kind === 'vineyard'),
    },
  },
  amend: (below, { hasTerrain }) => ({
    bonus(attack) {
      const { field, attacker, from } = attack;
      const isAtHome = attacker?.unit.type === 'militia' && hasTerrain(field, from, 'vineyard');
      return below.bonus(attack) + (isAtHome ? 1 : 0);
    },
  }),
});
