import table from '../../../../data/memoir44/house-rules/mines.json';
import type { MineSeams } from '../../expansions/terrain/minefields/rule.js';
import { isInEnemyMines } from '../../expansions/terrain/minefields/enemy-mines.js';
import { makeRule } from '../../rules/rule.js';
import { usesTerrain } from '../../scenario/uses.js';

export interface MinesTerms {
  id: 'mines';
  /** The dice that a unit is spared, by whose mines they are. */
  settings: Readonly<Record<'own' | 'enemy', { moving: number; retreating: number }>>;
  /** @internal */
  seams: MineSeams;
}

/** House rule 7: Mines. */
export const mines = makeRule<MinesTerms>({
  id: 'mines',
  number: 7,
  title: 'Mines',
  summary: 'Mines also attack the side that laid them and retreating units, with fewer dice.',
  settings: table,
  limits: { own: [0, 4], enemy: [0, 4] },
  matters: (scenario) => usesTerrain(scenario, 'minefield'),
  amend: (below, { own, enemy }) => ({
    setsOffMines: () => true,

    mineDice(unit, strength, how) {
      const { moving, retreating } = isInEnemyMines(unit) ? enemy : own;
      const spared = how === 'retreat' ? retreating : moving;
      return Math.max(0, below.mineDice(unit, strength, how) - spared);
    },
  }),
});
