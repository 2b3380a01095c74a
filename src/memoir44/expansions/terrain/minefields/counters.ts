import table from '../../../../../data/memoir44/expansions/terrain-rules.json';
import { takeRandom } from '../../../../core/chance.js';
import type { Hex } from '../../../../core/hex.js';
import { removeTerrain } from '../../../board/landscape.js';
import { emit, type Field } from '../../../rules/field.js';
import { defineMark, defineSet, type Marked } from '../../../rules/mark.js';
import type { Side } from '../../../side.js';
import type { Position, Unit } from '../../../state.js';
import { addMedals } from '../../../turn/medals.js';
import type { MinefieldsTerms } from './rule.js';

export const MINEFIELDS = 'minefields';

const STRONGEST = Math.max(...table.minePool);

/** The counters not yet seen. A face-down minefield has no strength until it is turned over. */
const pool = defineSet('mine-pool', (is) => is.listOf(is.between(0, STRONGEST)));
const faceUp = defineSet('mines-face-up', (is) =>
  is.listOf(is.object({ hex: is.hex, strength: is.between(1, STRONGEST) })),
);
const decoyScored = defineMark('decoy-scored', (is) => is.boolean);

export const COUNTER_MARKS = [pool, faceUp, decoyScored];

/** The strength of the minefield on a hex, or `null` if none lies there face up. */
export const mineStrength = (state: Marked, hex: Hex): number | null =>
  faceUp.get(state)?.find((mine) => mine.hex === hex)?.strength ?? null;

function drawStrength({ state, rng }: Field): number {
  const left = pool.get(state);
  const counters = [...(left?.length ? left : table.minePool)];
  const strength = takeRandom(rng, counters);
  pool.set(state, counters);
  return strength;
}

export function removeMinefield(field: Field, hex: Hex): void {
  const { state } = field;
  const rest = faceUp.get(state)?.filter((mine) => mine.hex !== hex);
  if (rest) faceUp.set(state, rest);
  removeTerrain(field, hex, 'minefield', MINEFIELDS);
}

/** Whether the next decoy that a side uncovers scores. */
export const isDecoyDue = (state: Position, side: Side): boolean =>
  state.scenario.specialRules?.decoyMedal === side && !decoyScored.get(state);

function scoreDecoy(field: Field, { side }: Unit): void {
  const { state } = field;
  if (!isDecoyDue(state, side)) return;
  decoyScored.set(state, true);
  emit<MinefieldsTerms>(field, {
    type: 'rule-applied',
    rule: MINEFIELDS,
    effect: 'decoy-medal',
    side,
  });
  addMedals(field, side, table.decoyMedals);
}

/** The strength of the minefield under a unit, which turns it over if need be. A decoy is removed. */
export function uncoverMinefield(field: Field, unit: Unit, isEnemy: boolean): number {
  const { state } = field;
  const { hex } = unit;
  const known = mineStrength(state, hex);
  if (known !== null) return known;
  const strength = drawStrength(field);
  emit<MinefieldsTerms>(field, {
    type: 'rule-applied',
    rule: MINEFIELDS,
    effect: 'mine-revealed',
    unit: unit.id,
    hex,
    value: strength,
  });
  if (strength > 0) {
    faceUp.set(state, [...(faceUp.get(state) ?? []), { hex, strength }]);
    return strength;
  }
  removeMinefield(field, hex);
  if (isEnemy) scoreDecoy(field, unit);
  return 0;
}
