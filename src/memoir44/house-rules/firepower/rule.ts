import table from '../../../../data/memoir44/house-rules/firepower.json';
import { cloneUnit } from '../../clone.js';
import { makeRule } from '../../rules/rule.js';
import type { Unit } from '../../state.js';
import type { Attack } from '../../turn/attack.js';
import type { ListedUnit } from '../../unit-types.js';
import { cappedBy, rowFor, type DiceByFigures, type DiceFor } from '../shared/by-figures.js';
import { demandRange, DICE_IN_A_ROW, LONGEST_RANGE } from '../shared/limits.js';

type Row = keyof FirepowerTerms['settings']['rows'];

/**
 * The types that have no row of their own.
 *
 * @inline
 */
type Unlisted =
  | 'sniper'
  | 'destroyer'
  | 'train'
  | 'wagon'
  | 'aircraft'
  | 'supply-truck'
  | 'half-track'
  | 'patrol-car'
  | 'aircraft-carrier';

export interface FirepowerTerms {
  id: 'firepower';
  settings: {
    /** The most dice at each distance, by figures. No unit rolls more than its own. */
    rows: Readonly<
      Record<'infantry' | 'special-forces' | 'armour', DiceFor<1 | 2 | 3 | 4>> &
        Record<'artillery' | 'heavy-artillery', DiceFor<1 | 2>>
    >;
    /** The row of each type. */
    units: Readonly<Record<Exclude<ListedUnit, Unlisted>, Row>>;
  };
}

/** What gives a unit's rows. A Tiger of one figure is at full strength, and so has none. */
function rowFinder({ rows, units }: FirepowerTerms['settings']) {
  const byType = new Map(Object.entries(units).map(([type, row]) => [type, rows[row]]));
  // The commonest types are spared the look-up.
  const [infantry, armour] = [byType.get('infantry'), byType.get('armour')];
  return ({ type, strength }: Unit): DiceByFigures | undefined => {
    if (type === 'infantry') return infantry;
    if (type === 'armour') return armour;
    return type === 'tiger' && strength === 1 ? undefined : byType.get(type);
  };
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

/** House rule 1: Firepower. */
export const firepower = makeRule<FirepowerTerms>({
  id: 'firepower',
  number: 1,
  title: 'Firepower',
  summary:
    'A weakened unit rolls fewer dice, but at least one wherever it could fire at full strength.',
  settings: table as FirepowerTerms['settings'],
  limits: { rows: DICE_IN_A_ROW, units: Object.keys(table.rows) },
  // Beyond the end of a short row, a weakened unit would roll all its dice.
  checkSettings({ rows }, demand) {
    for (const [name, byFigures] of Object.entries(rows)) {
      const range = table.rows[name as Row][1].length;
      for (const [figures, row] of Object.entries(byFigures))
        demandRange(demand, row, [range, LONGEST_RANGE], `rows.${name}.${figures}`);
    }
  },
  amend(below, settings) {
    const rowsOf = rowFinder(settings);
    return {
      diceByRange(attacker) {
        const own = below.diceByRange(attacker);
        const rows = rowsOf(attacker.unit);
        if (!rows) return own;
        const row = rowFor(rows, attacker.unit.figures);
        // A tank destroyer outranges the row of armour, whose last number goes on.
        const outranges = attacker.unit.type === 'tank-destroyer';
        return cappedBy(own, outranges ? own.map((_, i) => row[i] ?? row.at(-1)!) : row);
      },

      dice(attack) {
        const dice = below.dice(attack);
        if (dice > 0 || !attack.attacker || !rowsOf(attack.attacker.unit)) return dice;
        return below.dice(atFullStrength(attack)) > 0 ? 1 : 0;
      },
    };
  },
});
