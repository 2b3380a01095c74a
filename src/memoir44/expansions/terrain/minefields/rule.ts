import { hasTerrain } from '../../../board/landscape.js';
import { MOVE_KINDS, type MoveKind } from '../../../events.js';
import { refusal } from '../../../refusals.js';
import { actorWith, emit, orderedBy, type Actor, type Ordered } from '../../../rules/field.js';
import { defineMark } from '../../../rules/mark.js';
import { makeRule, openSeams } from '../../../rules/rule.js';
import { checkDecoyMedal } from '../../../scenario/terms-checks.js';
import type { UnitId } from '../../../state.js';
import { makeAttack } from '../../../turn/attack.js';
import { resolveAttack, useBattle } from '../../../turn/battle.js';
import { slipsThrough } from '../../../turn/movement.js';
import { findOrder } from '../../../turn/orders.js';
import { orderedUnit } from '../../../turn/take-ground.js';
import { credit } from '../../credit.js';
import {
  COUNTER_MARKS,
  isDecoyDue,
  MINEFIELDS,
  mineStrength,
  removeMinefield,
  uncoverMinefield,
} from './counters.js';
import { isInEnemyMines } from './enemy-mines.js';

export type ClearMinesAction = {
  /** Engineers who start in an enemy minefield clear it, instead of battling. */
  type: 'clear-mines';
  /** Ordered engineers. */
  unit: UnitId;
};

export interface MineSeams {
  /** Whether a unit that has just entered a minefield turns it over, and is attacked by it. */
  setsOffMines: (unit: Actor, how: MoveKind) => boolean;
  /** The dice that a minefield of this strength rolls against that unit. */
  mineDice: (unit: Actor, strength: number, how: MoveKind) => number;
}

export const mineSeams = openSeams<MineSeams>({
  setsOffMines: (unit, how) => how !== 'retreat' && isInEnemyMines(unit),
  mineDice: (_, strength) => strength,
});

const MUST_CLEAR = refusal<MinefieldsTerms>(
  'must-clear-mines',
  'Engineers in an enemy minefield must clear it instead of battling',
);
const NO_MINES = refusal<MinefieldsTerms>(
  'no-mines',
  'Only engineers in an enemy minefield can clear it',
);
const NO_BATTLE = refusal('cannot-battle', 'Clearing mines takes a battle, and that unit has none');

/** How a unit came into the mines that attack it. An `Attack` cannot say, so it is noted meanwhile. */
const cameBy = defineMark('mines-entered-by', (is) => is.oneOf(MOVE_KINDS));

const hasMinesToClear = (actor: Actor): boolean =>
  (actor.unit.type === 'engineers' || actor.unit.traits.clearsMines === true) &&
  isInEnemyMines(actor);

const couldBattle = (actor: Actor): actor is Ordered =>
  actor.order?.mayBattle === true && !actor.field.rules.battleBan(actor);

function clearMines({ field, unit, order }: Ordered): void {
  useBattle(field, order);
  if (uncoverMinefield(field, unit, true) > 0) removeMinefield(field, unit.hex);
}

/** Names the rule that sets off mines which would officially lie still: they may roll no dice. */
function reportSetOff({ field, unit, order }: Actor, how: MoveKind): void {
  const rule = credit(field, MINEFIELDS, (under) =>
    mineSeams.of(under).setsOffMines(actorWith(under, unit, order), how),
  );
  if (rule === MINEFIELDS) return;
  const { hex } = unit;
  emit<MinefieldsTerms>(field, {
    type: 'rule-applied',
    rule,
    effect: 'mines-set-off',
    unit: unit.id,
    hex,
  });
}

function meetMines(mover: Actor, how: MoveKind): void {
  const { field, unit } = mover;
  if (field.state.outcome || !field.rules.holdsGround(field, unit)) return;
  if (!hasTerrain(field, unit.hex, 'minefield')) return;
  if (how === 'move' && hasMinesToClear(mover) && couldBattle(mover)) return clearMines(mover);
  if (!mineSeams.of(field).setsOffMines(mover, how)) return;
  reportSetOff(mover, how);
  if (uncoverMinefield(field, unit, isInEnemyMines(mover)) === 0) return;
  cameBy.set(unit, how);
  resolveAttack(makeAttack(field, 'mine', null, unit));
  cameBy.clear(unit);
}

export interface MinefieldsTerms {
  action: ClearMinesAction;
  refusal: 'must-clear-mines' | 'no-mines';
  effect: 'decoy-medal' | 'mine-revealed' | 'mines-set-off';
  notes: { mines: number | 'face-down'; 'decoy-medal': true };
}

/** A minefield attacks each enemy that enters it, until engineers clear it. */
export const minefields = makeRule<MinefieldsTerms>({
  id: MINEFIELDS,
  checkTerms: checkDecoyMedal,
  asks: [mineSeams],
  actions: { 'clear-mines': { unit: 'unit' } },
  marks: [...COUNTER_MARKS, cameBy],
  describe: {
    hex: (field, hex) => ({
      mines: hasTerrain(field, hex, 'minefield') && (mineStrength(field.state, hex) ?? 'face-down'),
    }),
    goals: ({ state }, side) => ({ 'decoy-medal': isDecoyDue(state, side) }),
  },
  amend: (below) => ({
    endanger(mover, how) {
      below.endanger(mover, how);
      if (!slipsThrough(mover, how)) meetMines(mover, how);
    },

    endMove(mover) {
      below.endMove(mover);
      if (slipsThrough(mover, 'move')) meetMines(mover, 'move');
    },

    baseDice(attack) {
      if (attack.kind !== 'mine') return below.baseDice(attack);
      const { field, target, to } = attack;
      const strength = mineStrength(field.state, to) ?? 0;
      return Math.max(
        0,
        mineSeams.of(field).mineDice(target, strength, cameBy.get(target.unit) ?? 'move'),
      );
    },

    applyRoll: (attack, faces) =>
      below.applyRoll(
        attack,
        attack.kind === 'mine' ? faces.filter((face) => face !== 'flag') : faces,
      ),

    attackBan: (attack) =>
      attack.kind === 'battle' && attack.attacker && hasMinesToClear(attack.attacker)
        ? MUST_CLEAR
        : below.attackBan(attack),

    battleOptions(attacker, out) {
      below.battleOptions(attacker, out);
      if (hasMinesToClear(attacker)) out.push({ type: 'clear-mines', unit: attacker.unit.id });
    },

    perform(field, action) {
      if (action.type !== 'clear-mines') return below.perform(field, action);
      clearMines(orderedUnit(field, action.unit)!);
    },

    refuse(field, action) {
      if (action.type !== 'clear-mines') return below.refuse(field, action);
      const order = findOrder(field, action.unit);
      if ('code' in order) return order;
      const sappers = orderedBy(field, order);
      if (!hasMinesToClear(sappers)) return NO_MINES;
      return order.mayBattle ? field.rules.battleBan(sappers) : NO_BATTLE;
    },
  }),
});
