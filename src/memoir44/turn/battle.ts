import { distance, type Hex } from '../../core/hex.js';
import type { Action } from '../actions.js';
import { distancesFrom } from '../board/board.js';
import { hasTerrain, removeTerrain } from '../board/landscape.js';
import { countFace, rollDice, type Face } from '../dice.js';
import { ATTACK_KINDS, OFFICIAL, type AttackKind, type GameEvent } from '../events.js';
import { withSightObstacle } from '../board/obstacles.js';
import { refusal, type Refusal } from '../refusals.js';
import { blame } from '../rules/blame.js';
import {
  actorWith,
  emit,
  orderedBy,
  schedule,
  type Actor,
  type Field,
  type Ordered,
} from '../rules/field.js';
import { defineHandler } from '../rules/handler.js';
import type { AnyAction } from '../rules/terms.js';
import {
  findUnit,
  isOnBoard,
  orderOf,
  type Order,
  type Pending,
  type Position,
  type Unit,
  type UnitId,
} from '../state.js';
import { offerAmbush } from './ambush.js';
import { attackUnder, makeAttack, type Attack } from './attack.js';
import { attackRefusal, targetBan } from './fire.js';
import { hitRulesOf, workOut } from './modifiers.js';
import { crushWire } from './movement.js';
import { findOrder, NO_SUCH_UNIT, spendOrder } from './orders.js';
import { scheduleRetreat } from './retreat.js';
import { offerGround } from './take-ground.js';

/** An attack by a unit whose dice, losses and retreat are all resolved. */
export interface Aftermath {
  readonly type: 'aftermath';
  readonly kind: AttackKind;
  readonly attacker: UnitId;
  readonly target: UnitId;
  readonly from: Hex;
  readonly to: Hex;
  /** The target's figures before the attack. Less those that it has now, they are its losses. */
  readonly figures: number;
}

/** The seams of the battle phase. */
export interface BattleRules<A extends AnyAction = Action> {
  /** Adds what a unit that is able to battle may do: its attacks, and what it may do instead. */
  battleOptions(attacker: Ordered, out: A[]): void;
  /** Runs when a unit has rolled for an attack of any kind, for what that does to its own hex. */
  openFire: (attacker: Actor) => void;
  /** Adds what may replace a battle that the order allows, even where the unit could not fight. */
  otherBattles(attacker: Ordered, out: A[]): void;
  /** Runs when the dice of an attack have been rolled: deals its hits, and schedules its flags. */
  applyRoll: (attack: Attack, faces: readonly Face[]) => void;
  /** Runs when an attack by a unit is over, its retreat included. */
  afterAttack: (field: Field, aftermath: Aftermath) => void;
}

/** An attack that is declared, and waits for its dice. */
export interface Strike {
  readonly type: 'strike';
  readonly kind: AttackKind;
  readonly attacker: UnitId;
  readonly target: UnitId;
  readonly from: Hex;
}

export const BATTLES = Object.freeze({ type: 'battles' } as const);

export function addAttacks(attacker: Ordered, kind: AttackKind, out: Action[]): void {
  const { field, unit } = attacker;
  const range = field.rules.diceByRange(field.rules.firingAs(attacker)).length;
  const { units } = field.state;
  const distances = distancesFrom(field.board, unit.hex);
  for (let id = 0; id < units.length; id++) {
    const target = units[id]!;
    if (target.side === unit.side) continue;
    if (!isOnBoard(target) || distances[target.hex]! > range) continue;
    if (targetBan(makeAttack(field, kind, attacker, target))) continue;
    out.push({ type: 'attack', unit: unit.id, target: target.id });
  }
}

/** Uses up a unit's battle, or one of its shots. Units battle one at a time. */
export function useBattle(field: Field, order: Order): void {
  for (const other of field.state.orders)
    if (other !== order && other.attacks > 0) other.mayBattle = false;
  order.attacks++;
  order.mayBattle = order.card !== null && order.attacks < field.tables.cards[order.card].shots;
}

export function scheduleStrike(field: Field, kind: AttackKind, attacker: Unit, target: Unit): void {
  schedule<Strike>(field, {
    type: 'strike',
    kind,
    attacker: attacker.id,
    target: target.id,
    from: attacker.hex,
  });
}

export const isStrike = (entry: Pending): entry is Strike => entry.type === 'strike';

/** Whether a unit's first attack is declared, and still waits for its dice. */
export const isDeclared = (state: Position, unit: UnitId): boolean =>
  state.pending.some(
    (entry) => isStrike(entry) && entry.kind === 'battle' && entry.attacker === unit,
  );

export function declareAttack(
  field: Field,
  order: Order,
  targetId: UnitId,
  kind: AttackKind,
): void {
  const attacker = field.state.units[order.unit]!;
  const target = field.state.units[targetId]!;
  if (kind === 'battle') useBattle(field, order);
  emit(field, {
    type: 'attack-declared',
    attacker: attacker.id,
    target: target.id,
    from: attacker.hex,
    to: target.hex,
  });
  scheduleStrike(field, kind, attacker, target);
  if (distance(field.board, attacker.hex, target.hex) === 1) offerAmbush(field, target, attacker);
}

export function removeWire(field: Field, order: Order): void {
  useBattle(field, order);
  removeTerrain(field, field.state.units[order.unit]!.hex, 'wire', OFFICIAL);
}

/** Rolls an attack's dice, and applies them. */
export function resolveAttack(attack: Attack): void {
  const { field, side, kind, attacker, target, from, to } = attack;
  const { dice, modifiers, hitOn, faceChanges } = workOut(attack);
  if (dice === 0) return;
  const faces = rollDice(field.rng, dice);
  const attacked: Extract<GameEvent, { type: 'attacked' }> = {
    type: 'attacked',
    side,
    kind,
    attacker: attacker ? attacker.unit.id : null,
    target: target.unit.id,
    from,
    to,
    modifiers,
    hitOn,
    faceChanges,
    faces,
    hits: field.rules.hits(attack, faces),
    flags: countFace(faces, 'flag'),
  };
  const hitRules = hitRulesOf(attack, [faces]);
  emit(field, hitRules.length === 0 ? attacked : { ...attacked, hitRules });
  // The unit as it is, and not as what it fires.
  if (attacker) field.rules.openFire(actorWith(field, attacker.unit, attacker.order));
  field.rules.applyRoll(attack, faces);
}

export const battleRules: BattleRules = {
  battleOptions(attacker, out) {
    const { field, unit, profile } = attacker;
    addAttacks(attacker, 'battle', out);
    if (profile.class === 'infantry' && hasTerrain(field, unit.hex, 'wire')) {
      out.push({ type: 'remove-wire', unit: unit.id });
    }
  },

  openFire: crushWire,

  otherBattles() {},

  applyRoll(attack, faces) {
    const { field, target } = attack;
    // Scheduled first, so that any choice of losses comes before it.
    scheduleRetreat(attack, countFace(faces, 'flag'));
    const hits = field.rules.hits(attack, faces);
    if (hits === 0) return;
    const rule = blame(field, (under) => under.rules.hits(attackUnder(under, attack), faces));
    field.rules.wound(field, target.unit, hits, { cause: 'hit', rule });
  },

  afterAttack: (field, aftermath) => offerGround(field, aftermath),
};

function addBattleOptions(field: Field, order: Order, out: Action[]): void {
  if (!order.mayBattle || !isOnBoard(field.state.units[order.unit]!)) return;
  const attacker = orderedBy(field, order);
  if (!field.rules.battleBan(attacker)) field.rules.battleOptions(attacker, out);
  field.rules.otherBattles(attacker, out);
}

export const CANNOT_BATTLE = refusal('cannot-battle', 'That unit may not battle this turn');
export const NOT_AN_ENEMY = refusal('not-an-enemy', 'The target is not an enemy unit');

export function refuseTarget(attacker: Ordered, id: unknown, kind: AttackKind): Refusal | null {
  const target = findUnit(attacker.field.state, id);
  if (!target) return NO_SUCH_UNIT;
  if (target.side === attacker.unit.side) return NOT_AN_ENEMY;
  const why = attackRefusal(makeAttack(attacker.field, kind, attacker, target));
  return why && withSightObstacle(attacker.field, attacker.unit.hex, target.hex, why);
}

/** The active side's unit with that id if it still has its battle, or why it has not. */
export function findBattler(field: Field, id: unknown): Ordered | Refusal {
  const order = findOrder(field, id);
  if ('code' in order) return order;
  if (!order.mayBattle) {
    return order.attacks > 0
      ? refusal('already-battled', 'That unit has already battled')
      : CANNOT_BATTLE;
  }
  return orderedBy(field, order);
}

function refuseBattle(field: Field, action: Action): Refusal | null {
  if (action.type !== 'attack' && action.type !== 'remove-wire') return null;
  const attacker = findBattler(field, action.unit);
  if ('code' in attacker) return attacker;
  if (action.type === 'attack') return refuseTarget(attacker, action.target, 'battle');
  return (
    field.rules.battleBan(attacker) ?? refusal('no-wire', 'Only infantry on wire can remove it')
  );
}

function strike(field: Field, { kind, attacker: id, target: targetId, from }: Strike): void {
  const { state } = field;
  const unit = state.units[id]!;
  const target = state.units[targetId]!;
  const order = kind === 'battle' || kind === 'overrun' ? orderOf(state, unit) : null;
  if (unit.hex !== from || !isOnBoard(target)) {
    if (order) spendOrder(order);
    return emit(field, { type: 'attack-lost', attacker: id });
  }
  const attack = makeAttack(field, kind, actorWith(field, unit, order), target);
  // Where dice depend on figures, an Ambush can leave the attacker with none.
  if (field.rules.dice(attack) === 0) return emit(field, { type: 'attack-lost', attacker: id });
  schedule<Aftermath>(field, {
    type: 'aftermath',
    kind,
    attacker: id,
    target: targetId,
    from,
    to: target.hex,
    figures: field.rules.figuresAtStake(field, target),
  });
  resolveAttack(attack);
}

export const battleHandlers = [
  defineHandler<typeof BATTLES>({
    ...BATTLES,
    repeats: true,
    pass: { type: 'end-battles' },
    options(field, _, out) {
      for (const order of field.state.orders) addBattleOptions(field, order, out);
    },
    waits(field) {
      const out: Action[] = [];
      for (const order of field.state.orders) {
        addBattleOptions(field, order, out);
        if (out.length > 0) return true;
      }
      return false;
    },
    refuse: (field, _, action) => refuseBattle(field, action),
  }),

  defineHandler<Strike>({
    type: 'strike',
    fields: (is) => ({
      kind: is.oneOf(ATTACK_KINDS),
      attacker: is.unit,
      target: is.unit,
      from: is.hex,
    }),
    run: strike,
  }),

  defineHandler<Aftermath>({
    type: 'aftermath',
    fields: (is) => ({
      kind: is.oneOf(ATTACK_KINDS),
      attacker: is.unit,
      target: is.unit,
      from: is.hex,
      to: is.hex,
      figures: is.count,
    }),
    run: (field, aftermath) => field.rules.afterAttack(field, aftermath),
  }),
];
