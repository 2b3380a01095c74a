import table from '../../../../../data/memoir44/expansions/terrain-rules.json';
import { hasTerrain } from '../../../board/landscape.js';
import { countFace } from '../../../dice.js';
import { actorWith, emit, roll, type Actor } from '../../../rules/field.js';
import { makeRule, openSeams } from '../../../rules/rule.js';
import { slipsThrough } from '../../../turn/movement.js';
import { credit } from '../../credit.js';

export interface IceSeams {
  /** The dice that a unit rolls on entering a frozen river. Each star is a hit, of cause `ice`. */
  iceDice: (unit: Actor) => number;
}

export const iceSeams = openSeams<IceSeams>({ iceDice: () => table.iceDice });

const id = 'ice';

function testIce(mover: Actor): void {
  const { field, unit, order } = mover;
  const dice = iceSeams.of(field).iceDice(mover);
  const rule = credit(field, id, (under) =>
    iceSeams.of(under).iceDice(actorWith(under, unit, order)),
  );
  if (dice <= 0) {
    const { hex } = unit;
    return emit<IceTerms>(field, {
      type: 'rule-applied',
      rule,
      effect: 'no-ice-test',
      unit: unit.id,
      hex,
    });
  }
  const faces = roll<IceTerms>(field, dice, { side: unit.side, purpose: id, rule, unit });
  field.rules.wound(field, unit, countFace(faces, 'star'), { cause: id, rule });
}

export interface IceTerms {
  effect: 'no-ice-test';
  purpose: 'ice';
  cause: 'ice';
  notes: { 'thin-ice': true };
}

/** The ice of a frozen river may break under any unit that steps on it. */
export const ice = makeRule<IceTerms>({
  id,
  asks: [iceSeams],
  describe: { hex: (field, hex) => ({ 'thin-ice': hasTerrain(field, hex, 'frozen-river') }) },
  amend: (below) => ({
    endanger(mover, how) {
      const { field, unit } = mover;
      below.endanger(mover, how);
      if (field.state.outcome || !field.rules.holdsGround(field, unit)) return;
      if (hasTerrain(field, unit.hex, 'frozen-river') && !slipsThrough(mover, how)) testIce(mover);
    },
  }),
});
