import { pickIndex } from '../../../core/chance.js';
import { refusal } from '../../../core/errors.js';
import { DIRECTIONS, findHex, NOWHERE, type Hex } from '../../../core/hex.js';
import { groundAt } from '../../board/landscape.js';
import { emit, schedule, type Field } from '../../rules/field.js';
import { defineMark } from '../../rules/mark.js';
import type { Rule } from '../../rules/rule.js';
import { defineStep } from '../../rules/step.js';
import type { AirDrop } from '../../scenario/special-rules.js';
import type { Side } from '../../side.js';
import { NOBODY } from '../../state.js';
import { judge } from '../../turn/medals.js';
import { isHex, NO_SUCH_HEX } from '../../turn/moves.js';
import { addUnit } from '../../turn/units.js';
import { armOf, PROFILES } from '../../unit-types.js';

/** Chooses the hex at which an air drop is aimed. */
export type AirDropAction = { type: 'drop'; hex: Hex };

interface Drop {
  readonly type: 'air-drop';
  readonly side: Side;
  /** Its index in the scenario's list. */
  readonly drop: number;
}

const id = 'air-drops';
const USUAL_SCATTER = 4;
const REGROUPING = refusal('regrouping', 'That unit has only just landed');

/** The drops that have been made, by index. */
const made = defineMark('drops-made', (is) => is.listOf(is.count));
/** The last turn in which a unit takes no order. */
const regroupsUntil = defineMark('regroups-until', (is) => is.turn);

const dropsOf = ({ state }: Field): readonly AirDrop[] =>
  state.scenario.specialRules?.airDrops ?? [];

const dropsToCome = (field: Field): AirDrop[] =>
  dropsOf(field).filter((_, index) => !made.get(field.state)?.includes(index));

/** Each step goes to a neighbour or stays put, and may pass outside the board. */
function drift({ board, rng }: Field, aim: Hex, steps: number): Hex {
  let [row, col] = [board.row[aim]!, board.col[aim]!];
  for (let i = 0; i < steps; i++) {
    const [rows, cols] = DIRECTIONS[pickIndex(rng, DIRECTIONS.length + 1)] ?? [0, 0];
    row += rows;
    col += cols;
  }
  return findHex(board, row, col);
}

function canLand(field: Field, drop: AirDrop, hex: Hex): boolean {
  if (hex === NOWHERE || field.state.occupants[hex] !== NOBODY) return false;
  const { entry, retreatInto } = groundAt(field, hex);
  return retreatInto && entry[armOf(PROFILES[drop.unit.type].class)] !== 'no';
}

function jump(field: Field, index: number, aim: Hex): void {
  const { state } = field;
  const drop = dropsOf(field)[index]!;
  const { side } = drop;
  made.set(state, [...(made.get(state) ?? []), index]);
  for (let i = 0; i < drop.count; i++) {
    const hex = drift(field, aim, drop.scatter ?? USUAL_SCATTER);
    if (!canLand(field, drop, hex)) {
      emit(field, { type: 'rule-applied', rule: id, effect: 'paratroops-lost', side, hex });
      continue;
    }
    const unit = addUnit(field, side, drop.unit, hex);
    if (drop.regroups) regroupsUntil.set(unit, state.turn + (state.active === side ? 0 : 1));
    emit(field, { type: 'arrived', unit: unit.id, hex, rule: id });
  }
  judge(field);
}

const dropStep = defineStep<Drop>({
  type: 'air-drop',
  fields: (is) => ({ side: is.side, drop: is.count }),
  options(field, { drop }, out) {
    const terms = dropsOf(field)[drop];
    if (terms && !terms.aim)
      for (let hex = 0; hex < field.board.size; hex++) out.push({ type: 'drop', hex });
  },
  perform(field, { drop }, action) {
    if (action.type === 'drop') jump(field, drop, action.hex);
  },
  run(field, { drop }) {
    const aim = dropsOf(field)[drop]?.aim;
    if (aim) jump(field, drop, field.plan.hexOf(aim));
  },
  refuse: (field, _, action) =>
    action.type === 'drop' && !isHex(field, action.hex) ? NO_SUCH_HEX : null,
});

/** Paratroops drift from their aim. Those that land off the board, on a unit or in water are lost. */
export const airDrops: Rule = {
  id,
  matters: (scenario) => scenario.specialRules?.airDrops !== undefined,
  steps: [dropStep],
  marks: [made, regroupsUntil],
  amend: (below) => ({
    setUp(field) {
      below.setUp(field);
      for (const [drop, { side }] of [...dropsOf(field).entries()].reverse()) {
        schedule<Drop>(field, { type: 'air-drop', side, drop });
      }
    },

    hasForces: (field, side) =>
      below.hasForces(field, side) || dropsToCome(field).some((drop) => drop.side === side),

    // The set-up is not over until all have landed: a section may be empty only for now.
    mayWin: (field, side) => below.mayWin(field, side) && dropsToCome(field).length === 0,

    orderBan: (field, unit) =>
      field.state.turn <= (regroupsUntil.get(unit) ?? 0) ? REGROUPING : below.orderBan(field, unit),
  }),
};
