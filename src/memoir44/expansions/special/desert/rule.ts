import type { Hex } from '../../../../core/hex.js';
import { DECLINE } from '../../../actions.js';
import { groundAt } from '../../../board/landscape.js';
import { refusal, type Refusal } from '../../../refusals.js';
import { schedule, type Ordered } from '../../../rules/field.js';
import { defineHandler } from '../../../rules/handler.js';
import { makeRule, openSeams } from '../../../rules/rule.js';
import { NOBODY, type UnitId } from '../../../state.js';
import { advance, orderedUnit } from '../../../turn/take-ground.js';
import { exitUnder, leaveBoard, type ExitsTerms } from '../exits/rule.js';

export type DesertAction = {
  /** Moves one more hex after taking ground in the desert. */
  type: 'press-on';
  /** The armour that has just taken ground. */
  unit: UnitId;
  /** An empty, adjacent hex. */
  to: Hex;
};

export interface DesertSeams {
  /** Whether a unit that has taken ground after its first battle has the desert's extra hex. */
  mayPressOn: (attacker: Ordered) => boolean;
}

export const desertSeams = openSeams<DesertSeams>({
  mayPressOn: ({ profile, order }) =>
    profile.class === 'armour' && profile.overruns && order.halt === 'free',
});

interface PressOn {
  readonly type: 'press-on';
  readonly unit: UnitId;
}

const id = 'desert';
const OTHER_UNIT = refusal('wrong-unit', 'Only the unit that took ground may press on');
const NOT_ADJACENT = refusal('not-adjacent', 'A unit presses on by one hex only');
const OCCUPIED = refusal('hex-occupied', 'That hex is occupied');
const IMPASSABLE = refusal('impassable', 'That unit cannot enter that hex');
const OUT_OF_REACH = refusal('out-of-reach', 'That hex cannot be entered by one more step');

function stepBan(attacker: Ordered, to: Hex): Refusal | null {
  const { field, unit } = attacker;
  const { rules, board, state } = field;
  if (!board.neighbours[unit.hex]!.includes(to)) return NOT_ADJACENT;
  if (state.occupants[to] !== NOBODY) return OCCUPIED;
  if (rules.entry(attacker, unit.hex, to) === 'no') return IMPASSABLE;
  const isPlainStep =
    !groundAt(field, to).firstStepOnly && rules.stepCost(attacker, unit.hex, to) <= 1;
  return isPlainStep && rules.mayStop(attacker, to) ? null : OUT_OF_REACH;
}

const pressOnHandler = defineHandler<PressOn, DesertTerms | ExitsTerms>({
  type: 'press-on',
  fields: (is) => ({ unit: is.unit }),
  pass: DECLINE,
  options(field, { unit }, out) {
    const attacker = orderedUnit(field, unit);
    if (!attacker || !desertSeams.of(field).mayPressOn(attacker)) return;
    for (const to of field.board.neighbours[attacker.unit.hex]!) {
      if (!stepBan(attacker, to)) out.push({ type: 'press-on', unit, to });
    }
    if (exitUnder(attacker)) out.push({ type: 'exit', unit });
  },
  perform(field, { unit }, action) {
    const attacker = orderedUnit(field, unit)!;
    if (action.type === 'press-on') advance(attacker, action.to, id);
    else leaveBoard(attacker);
  },
  refuse(field, { unit }, action) {
    if (action.type !== 'press-on') return null;
    return action.unit === unit ? stepBan(orderedUnit(field, unit)!, action.to) : OTHER_UNIT;
  },
});

export interface DesertTerms {
  action: DesertAction;
  decision: 'press-on';
  question: PressOn;
}

/** Armour that takes ground may move one more hex before its overrun. */
export const desert = makeRule<DesertTerms>({
  id,
  asks: [desertSeams],
  actions: { 'press-on': { unit: 'unit', to: 'hex' } },
  handlers: [pressOnHandler],
  amend: (below) => ({
    followUp(attacker, overran) {
      below.followUp(attacker, overran);
      if (!overran) schedule<PressOn>(attacker.field, { type: 'press-on', unit: attacker.unit.id });
    },
  }),
});
