import table from '../../../../data/memoir44/house-rules/mines.json';
import { isInEnemyMines, type MineSeams } from '../../expansions/terrain/minefields/rule.js';
import { makeRule } from '../../rules/rule.js';
import { usesTerrain } from '../../scenario/uses.js';

export interface MinesTerms {
  seams: MineSeams;
}

export const mines = makeRule<MinesTerms>({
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
