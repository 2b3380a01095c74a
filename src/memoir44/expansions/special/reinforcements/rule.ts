import type { Hex } from '../../../../core/hex.js';
import { groundAt, hasTerrain } from '../../../board/landscape.js';
import { refusal } from '../../../refusals.js';
import { emit, schedule, type Field } from '../../../rules/field.js';
import { defineHandler } from '../../../rules/handler.js';
import { defineMark } from '../../../rules/mark.js';
import { makeRule } from '../../../rules/rule.js';
import { checkReinforcements } from '../../../scenario/terms-checks.js';
import type { Reinforcements } from '../../../scenario/special-rules.js';
import type { Side } from '../../../side.js';
import { playerOf } from '../../../state.js';
import { judge, judgeForces } from '../../../turn/medals.js';
import { isHex, NO_SUCH_HEX } from '../../../turn/moves.js';
import { addUnit } from '../../../turn/units.js';
import { armOf } from '../../../unit-types.js';
import { isClosedTo } from '../../terrain/closed-hexes/rule.js';
import { airDropSeams } from '../air-drops/rule.js';
import {
  called,
  entryHexes,
  groupsOf,
  isCalled,
  isWaiting,
  reservesOf,
  type Reserve,
} from './reserves.js';

export type ReinforcementAction =
  | {
      /** Places one of the reinforcements that have been called. */
      type: 'bring-in';
      /** Its index among the `units` of all the scenario's `reinforcements`. Of two alike, the first. */
      reserve: number;
      /** An empty hex where its group enters. */
      hex: Hex;
    }
  | {
      /** Keeps the other reinforcements for a later turn. */
      type: 'hold-back';
    };

const id = 'reinforcements';
const PLACING = Object.freeze({ type: 'reinforcements' } as const);
const IN_RESERVE = refusal<ReinforcementsTerms>(
  'in-reserve',
  'That unit takes no order until the reinforcements are called',
);
const NOT_READY = refusal<ReinforcementsTerms>(
  'no-such-reinforcement',
  'That is not one of the reinforcements on offer',
);
const NO_ENTRY = refusal<ReinforcementsTerms>(
  'no-way-in',
  'A reinforcement needs an empty hex that it can enter, where its group arrives',
);

/** The reserves that are on the board, or have been, by index. */
const placed = defineMark('reinforcements-placed', (is) => is.listOf(is.count));

function call(field: Field, isDue: (group: Reinforcements) => boolean): void {
  const { state } = field;
  groupsOf(state.scenario).forEach((group, index) => {
    if (isCalled(state, index) || !isDue(group)) return;
    called.set(state, [...(called.get(state) ?? []), index]);
    emit<ReinforcementsTerms>(field, {
      type: 'rule-applied',
      rule: id,
      effect: 'reinforcements-called',
      side: group.side,
    });
  });
}

/** What the active side may place, by index. Units that are alike are offered once. */
function onOffer({ state }: Field): Map<number, Reserve> {
  const offers = new Map<number, Reserve>();
  const seen = new Set<string>();
  reservesOf(state.scenario).forEach((reserve, index) => {
    const { side } = groupsOf(state.scenario)[reserve.group]!;
    if (side !== state.active || !isCalled(state, reserve.group)) return;
    const key = JSON.stringify(reserve);
    if (placed.get(state)?.includes(index) || seen.has(key)) return;
    seen.add(key);
    offers.set(index, reserve);
  });
  return offers;
}

function hexesOpenTo(field: Field, { unit, group }: Reserve): Hex[] {
  const { state, tables } = field;
  const terms = groupsOf(state.scenario)[group]!;
  const unitClass = tables.units[unit.type].class;
  return entryHexes(field, terms).filter(
    (hex) =>
      !state.units.some((other) => other.hex === hex) &&
      groundAt(field, hex).entry[armOf(unitClass)] !== 'no' &&
      !hasTerrain(field, hex, 'minefield') &&
      !isClosedTo(field, hex, terms.side, unitClass),
  );
}

const placingHandler = defineHandler<typeof PLACING, ReinforcementsTerms>({
  ...PLACING,
  repeats: true,
  pass: { type: 'hold-back' },
  options(field, _, out) {
    for (const [reserve, terms] of onOffer(field))
      for (const hex of hexesOpenTo(field, terms)) out.push({ type: 'bring-in', reserve, hex });
  },
  perform(field, _, action) {
    if (action.type !== 'bring-in') return;
    const { state } = field;
    const { reserve, hex } = action;
    placed.set(state, [...(placed.get(state) ?? []), reserve]);
    const unit = addUnit(field, state.active, reservesOf(state.scenario)[reserve]!.unit, hex);
    emit(field, { type: 'arrived', unit: unit.id, hex, rule: id });
    airDropSeams.of(field).afterLanding(field, unit);
    judge(field);
  },
  // A side that had only these to come has now had its chance.
  run: judgeForces,
  refuse(field, _, action) {
    if (action.type !== 'bring-in') return null;
    if (!onOffer(field).has(action.reserve)) return NOT_READY;
    return isHex(field, action.hex) ? NO_ENTRY : NO_SUCH_HEX;
  },
});

/** Units that are sure to come keep a side in the game, until it has been offered them. */
const awaitsUnits = ({ state }: Field, side: Side): boolean =>
  (side === state.active && state.pending.some(({ type }) => type === PLACING.type)) ||
  groupsOf(state.scenario).some(
    (group, index) =>
      group.side === side && group.turn && group.units?.length && !isCalled(state, index),
  );

export interface ReinforcementsTerms {
  action: ReinforcementAction;
  decision: 'reinforcements';
  refusal: 'in-reserve' | 'no-such-reinforcement' | 'no-way-in';
  effect: 'reinforcements-called';
  notes: { 'in-reserve': true };
}

/** At a given turn or score, units on the board are released, and new ones may be placed. */
export const reinforcements = makeRule<ReinforcementsTerms>({
  id,
  checkTerms: checkReinforcements,
  asks: [airDropSeams],
  actions: { 'bring-in': { reserve: 'count', hex: 'hex' }, 'hold-back': {} },
  handlers: [placingHandler],
  marks: [called, placed],
  describe: { unit: ({ field, unit }) => ({ 'in-reserve': isWaiting(field.state, unit) }) },
  amend: (below) => ({
    afterScoring(field) {
      below.afterScoring(field);
      call(field, ({ side, medals = Infinity }) => playerOf(field.state, side).medals >= medals);
    },

    startTurn(field) {
      const { state } = field;
      // Scheduled first, so that it comes last of all that opens a turn.
      schedule(field, PLACING);
      const ownTurn = Math.ceil(state.turn / 2);
      call(field, ({ side, turn = Infinity }) => side === state.active && turn <= ownTurn);
      below.startTurn(field);
    },

    hasForces: (field, side) => below.hasForces(field, side) || awaitsUnits(field, side),

    orderBan: (field, unit) =>
      isWaiting(field.state, unit) ? IN_RESERVE : below.orderBan(field, unit),
  }),
});
