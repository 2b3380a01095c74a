import { defineRule } from 'hexfront/memoir44/engine';

export const doubleGrenades = defineRule({
  id: 'double-grenades',
  title: 'Double grenades',
  summary: 'Each grenade that hits, hits twice.',
  words: {
    fr: { title: 'Grenades doubles', summary: 'Chaque grenade qui touche compte double.' },
  },
  amend: (below) => ({
    hits(attack, faces) {
      const grenades = faces.filter((face) => face === 'grenade');
      return below.hits(attack, faces) + below.hits(attack, grenades);
    },
  }),
});
