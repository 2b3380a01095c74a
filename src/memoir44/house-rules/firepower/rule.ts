import table from '../../../../data/memoir44/house-rules/firepower.json';
import { cloneUnit } from '../../clone.js';
import { makeRule } from '../../rules/rule.js';
import type { Unit } from '../../state.js';
import type { Attack } from '../../turn/attack.js';
import { cappedBy, rowFor, type DiceByFigures } from '../shared/by-figures.js';

const ROWS: Readonly<Record<string, DiceByFigures>> = table.rows;
const ROWS_BY_TYPE = new Map(Object.entries(table.units).map(([type, row]) => [type, ROWS[row]!]));
/** The commonest types are spared the look-up. */
const INFANTRY_ROWS = ROWS_BY_TYPE.get('infantry');
const ARMOUR_ROWS = ROWS_BY_TYPE.get('armour');

/** A Tiger of one figure is at full strength, and so has no row. */
function rowsOf({ type, strength }: Unit): DiceByFigures | undefined {
  if (type === 'infantry') return INFANTRY_ROWS;
  if (type === 'armour') return ARMOUR_ROWS;
  return type === 'tiger' && strength === 1 ? undefined : ROWS_BY_TYPE.get(type);
}

/** The first column of every row, even where the scenario starts a unit weaker. */
const FULL_STRENGTH = 4;

// Not by spreads, whose copies have shapes of their own, and would slow every seam that they reach.
function atFullStrength({ field, kind, side, attacker, target, from, to, range }: Attack): Attack {
  const { profile, arm, order } = attacker!;
  const unit = cloneUnit(attacker!.unit);
  unit.figures = FULL_STRENGTH;
  const fresh = { field, unit, profile, arm, order };
  return { field, kind, side, attacker: fresh, target, from, to, range };
}

export const firepower = makeRule({
  id: 'firepower',
  number: 1,
  title: 'Firepower',
  summary:
    'A weakened unit rolls fewer dice, but at least one wherever it could fire at full strength.',
  amend: (below) => ({
    diceByRange(attacker) {
      const own = below.diceByRange(attacker);
      const rows = rowsOf(attacker.unit);
      return rows ? cappedBy(own, rowFor(rows, attacker.unit.figures)) : own;
    },

    dice(attack) {
      const dice = below.dice(attack);
      if (dice > 0 || !attack.attacker || !rowsOf(attack.attacker.unit)) return dice;
      return below.dice(atFullStrength(attack)) > 0 ? 1 : 0;
    },
  }),
});
