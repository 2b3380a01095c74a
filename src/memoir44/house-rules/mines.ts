import table from '../../../data/memoir44/house-rules/mines.json';
import { isInEnemyMines } from '../expansions/terrain/minefields.js';
import { defineRule } from '../rules/house-rule.js';
import { usesTerrain } from '../scenario/uses.js';

export const mines = defineRule({
  id: 'mines',
  number: 7,
  title: 'Mines',
  summary: 'Mines also attack the side that laid them and retreating units, with fewer dice.',
  matters: (scenario) => usesTerrain(scenario, 'minefield'),
  amend: (below) => ({
    setsOffMines: () => true,

    mineDice(unit, strength, how) {
      const { moving, retreating } = isInEnemyMines(unit) ? table.enemy : table.own;
      const spared = how === 'retreat' ? retreating : moving;
      return Math.max(0, below.mineDice(unit, strength, how) - spared);
    },
  }),
});
