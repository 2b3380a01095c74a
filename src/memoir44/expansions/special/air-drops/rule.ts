import numbers from '../../../../../data/memoir44/expansions/special-rules.json';
import { pickIndex } from '../../../../core/chance.js';
import { DIRECTIONS, findHex, NOWHERE, type Hex } from '../../../../core/hex.js';
import { groundAt } from '../../../board/landscape.js';
import { refusal } from '../../../refusals.js';
import { emit, schedule, type Field } from '../../../rules/field.js';
import { defineMark } from '../../../rules/mark.js';
import { defineHandler } from '../../../rules/handler.js';
import { makeRule, openSeams } from '../../../rules/rule.js';
import { checkAirDrops } from '../../../scenario/terms-checks.js';
import type { AirDrop } from '../../../scenario/special-rules.js';
import type { Side } from '../../../side.js';
import type { Unit } from '../../../state.js';
import { judge, judgeForces } from '../../../turn/medals.js';
import { isHex, NO_SUCH_HEX } from '../../../turn/moves.js';
import { addUnit } from '../../../turn/units.js';
import { armOf } from '../../../unit-types.js';
import { isClosedTo } from '../../terrain/closed-hexes/rule.js';
import { isDark, isDayOver } from '../night/darkness.js';
import { isWheeled } from '../../units/vehicles/kinds.js';

export type AirDropAction = {
  /** Chooses the hex at which an air drop is aimed. */
  type: 'drop';
  /** The hex from which each unit drifts. */
  hex: Hex;
};

export interface AirDropSeams {
  /** Runs when a unit has come down on a hex, which is not entering it by a move. */
  afterLanding: (field: Field, unit: Unit) => void;
}

export const airDropSeams = openSeams<AirDropSeams>({ afterLanding() {} });

interface Drop {
  readonly type: 'air-drop';
  readonly side: Side;
  /** Its index in the scenario's list. */
  readonly drop: number;
}

const id = 'air-drops';
const REGROUPING = refusal<AirDropsTerms>('regrouping', 'That unit has only just landed');

/** The drops that have been made, by index. */
const made = defineMark('drops-made', (is) => is.listOf(is.count));
/** The last turn in which a unit takes no order. */
const regroupsUntil = defineMark('regroups-until', (is) => is.turn);

const dropsOf = ({ state }: Field): readonly AirDrop[] =>
  state.scenario.specialRules?.airDrops ?? [];

/** A drop that waits for daylight is called off once night is falling. */
const isToCome = ({ state }: Field, { when }: AirDrop, index: number): boolean =>
  !made.get(state)?.includes(index) && !(when === 'daylight' && isDayOver(state));

const anyToCome = (field: Field, test: (drop: AirDrop) => boolean): boolean =>
  dropsOf(field).some((drop, index) => test(drop) && isToCome(field, drop, index));

const isBeforeGame = ({ when }: AirDrop): boolean => when === undefined;

function isDue({ state }: Field, { side, when }: AirDrop): boolean {
  if (side !== state.active || when === undefined) return false;
  return when === 'daylight' ? !isDark(state) : when <= Math.ceil(state.turn / 2);
}

function scheduleDrops(field: Field, test: (drop: AirDrop) => boolean): void {
  for (const [index, drop] of [...dropsOf(field).entries()].reverse()) {
    if (test(drop) && isToCome(field, drop, index))
      schedule<Drop>(field, { type: 'air-drop', side: drop.side, drop: index });
  }
}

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
  if (hex === NOWHERE || field.state.units.some((unit) => unit.hex === hex)) return false;
  const { entry, retreatInto } = groundAt(field, hex);
  const unitClass = isWheeled(drop.unit) ? 'armour' : field.tables.units[drop.unit.type].class;
  return (
    retreatInto && entry[armOf(unitClass)] !== 'no' && !isClosedTo(field, hex, drop.side, unitClass)
  );
}

function jump(field: Field, index: number, aim: Hex): void {
  const { state } = field;
  const drop = dropsOf(field)[index]!;
  const { side } = drop;
  made.set(state, [...(made.get(state) ?? []), index]);
  for (let i = 0; i < drop.count; i++) {
    const hex = drift(field, aim, drop.scatter ?? numbers.airDrops.scatter);
    if (!canLand(field, drop, hex)) {
      emit<AirDropsTerms>(field, {
        type: 'rule-applied',
        rule: id,
        effect: 'paratroops-lost',
        side,
        hex,
      });
      continue;
    }
    const unit = addUnit(field, side, drop.unit, hex);
    if (drop.regroups) regroupsUntil.set(unit, state.turn + (state.active === side ? 0 : 1));
    emit(field, { type: 'arrived', unit: unit.id, hex, rule: id });
    airDropSeams.of(field).afterLanding(field, unit);
  }
  judge(field);
  if (!isBeforeGame(drop)) judgeForces(field);
}

const dropHandler = defineHandler<Drop, AirDropsTerms>({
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

export interface AirDropsTerms {
  action: AirDropAction;
  decision: 'air-drop';
  refusal: 'regrouping';
  effect: 'paratroops-lost';
  notes: { regrouping: true };
  question: Drop;
}

/** Paratroops drift from their aim. Those that land off the board, on a unit or in water are lost. */
export const airDrops = makeRule<AirDropsTerms>({
  id,
  checkTerms: checkAirDrops,
  asks: [airDropSeams],
  actions: { drop: { hex: 'hex' } },
  handlers: [dropHandler],
  marks: [made, regroupsUntil],
  describe: {
    unit: ({ field, unit }) => ({ regrouping: field.state.turn <= (regroupsUntil.get(unit) ?? 0) }),
  },
  amend: (below) => ({
    setUp(field) {
      below.setUp(field);
      scheduleDrops(field, isBeforeGame);
    },

    startTurn(field) {
      below.startTurn(field);
      // Nightfall may have called off all that a side had left.
      if (isDayOver(field.state)) judgeForces(field);
      scheduleDrops(field, (drop) => isDue(field, drop));
    },

    hasForces: (field, side) =>
      below.hasForces(field, side) || anyToCome(field, (drop) => drop.side === side),

    // The set-up is not over until all have landed: a section may be empty only for now.
    mayWin: (field, side) => below.mayWin(field, side) && !anyToCome(field, isBeforeGame),

    orderBan: (field, unit) =>
      field.state.turn <= (regroupsUntil.get(unit) ?? 0) ? REGROUPING : below.orderBan(field, unit),
  }),
});
