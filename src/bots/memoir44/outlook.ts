import { distance, type Hex } from '../../core/hex.js';
import { actorWith, type Actor, type Field, type Ordered } from '../../memoir44/rules/field.js';
import { enemyOf, type Side } from '../../memoir44/side.js';
import { NOBODY, type Unit } from '../../memoir44/state.js';
import { makeAttack, type Attack } from '../../memoir44/turn/attack.js';
import { attackWorth, expectedHarm, hitChance } from './blows.js';
import { goalsOf, medalsLacking, VICTORY, type Goal } from './goals.js';
import { wayTo } from './ways.js';

/** How much of the harm that the enemy could do to a unit is likely to come. */
const CAUTION = 0.4;
/** The turn by which caution has gone, so that two careful sides still meet. */
const LAST_CAUTIOUS_TURN = 100;
/** What each hex nearer to the enemy is worth. */
const APPROACH = 0.03;
const MINEFIELD = 0.25;
/** The share of a goal's worth that is felt at each distance from it. */
const PULL = Array.from({ length: 256 }, (_, hexes) => (hexes ? 0.42 * 0.8 ** hexes : 1));

/** An enemy unit, with how it could attack next turn. */
interface Foe {
  readonly actor: Actor;
  readonly dice: readonly number[];
  /** The hexes that it can move and still battle. */
  readonly stride: number;
}

/** The board as one side weighs it. Nothing in it comes from a hidden card. */
export interface Outlook {
  readonly field: Field;
  readonly side: Side;
  readonly foes: readonly Foe[];
  readonly goals: readonly Goal[];
  readonly caution: number;
  readonly approach: number;
}

export function outlookOf(field: Field, side: Side): Outlook {
  const { state, rules } = field;
  const foes: Foe[] = [];
  for (const unit of state.units) {
    if (unit.side === side || state.occupants[unit.hex] !== unit.id) continue;
    const actor = actorWith(field, unit, null);
    const stride = field.land.ground[unit.hex]!.locksIn[actor.arm]
      ? 0
      : actor.profile.moveAndBattle;
    foes.push({ actor, dice: rules.diceByRange(rules.firingAs(actor)), stride });
  }
  const behind = medalsLacking(field, side) > medalsLacking(field, enemyOf(side));
  const patience = Math.max(0, 1 - state.turn / LAST_CAUTIOUS_TURN);
  return {
    field,
    side,
    foes,
    goals: goalsOf(field, side),
    caution: CAUTION * patience * (behind ? 0.85 : 1),
    approach: APPROACH * (2 - patience),
  };
}

const attackBy = (attacker: Actor, target: Actor, range: number): Attack => ({
  field: attacker.field,
  kind: 'battle',
  side: attacker.unit.side,
  attacker,
  target,
  from: attacker.unit.hex,
  to: target.unit.hex,
  range,
});

/** The worth of the best attack that a unit could make from where it stands. */
export function bestAttack({ field, foes }: Outlook, mover: Ordered): number {
  const { rules, board } = field;
  if (!mover.order.mayBattle || rules.battleBan(mover)) return 0;
  const attacker = rules.firingAs(mover);
  const reach = rules.diceByRange(attacker).length;
  let best = 0;
  for (const { actor } of foes) {
    const range = distance(board, mover.unit.hex, actor.unit.hex);
    if (range > reach) continue;
    const attack = attackBy(attacker, actor, range);
    const worth = attackWorth(attack);
    if (worth > best && !rules.attackBan(attack)) best = worth;
  }
  return best;
}

/** The worth of the best attack after closing in, if nothing were in the way. */
export function attackAfterClosing({ field, foes }: Outlook, mover: Actor, stride: number): number {
  const { rules, board } = field;
  const attacker = rules.firingAs(mover);
  const reach = rules.diceByRange(attacker).length;
  let best = 0;
  for (const { actor } of foes) {
    const range = Math.max(1, distance(board, mover.unit.hex, actor.unit.hex) - stride);
    if (range <= reach) best = Math.max(best, attackWorth(attackBy(attacker, actor, range)));
  }
  return best;
}

/** The harm that a unit can expect where it stands, if the enemies near it were all ordered. */
export function danger({ field, foes, side }: Outlook, target: Actor): number {
  const { rules, board, land } = field;
  const { hex } = target.unit;
  const covered = land.ground[hex]!.features.length > 0;
  let most = 0;
  let all = 0;
  let chance = 0;
  for (const { actor, dice, stride } of foes) {
    const apart = distance(board, hex, actor.unit.hex);
    const range = Math.max(1, apart - stride);
    if (range > dice.length) continue;
    const attack = attackBy(actor, target, range);
    const rolled = dice[range - 1]! - (covered ? rules.protection(attack) : 0);
    // The further off it is, the likelier that something is in its way.
    const likely = apart === 1 ? rolled : rolled * (range === 1 ? 0.8 : 0.6);
    if (likely <= 0) continue;
    all += likely;
    if (likely <= most) continue;
    most = likely;
    chance = hitChance(attack);
  }
  if (all === 0) return 0;
  const dice = most + (all - most) * 0.5;
  const whole = Math.ceil(dice);
  const prize = medalsLacking(field, enemyOf(side)) <= 1 ? VICTORY : 0;
  return expectedHarm(target, whole, (chance * dice) / whole, prize);
}

/** What a unit's place does for its side's objectives. */
export function goalWorth({ field, goals }: Outlook, { unit, arm }: Actor): number {
  let best = 0;
  for (const { hex, worth, keeper } of goals) {
    if (worth <= best || (keeper && keeper !== unit)) continue;
    best = Math.max(best, worth * PULL[wayTo(field, arm, hex)[unit.hex]!]!);
  }
  return best;
}

/** The hexes that a unit has yet to cover to be in the fight. */
export function hexesToGo({ field, foes }: Outlook, { unit, arm, profile }: Actor): number {
  const ranged = !profile.needsSight;
  let nearest = Infinity;
  for (const { actor } of foes) {
    const { hex } = actor.unit;
    const apart = ranged ? distance(field.board, hex, unit.hex) : wayTo(field, arm, hex)[unit.hex]!;
    if (apart < nearest) nearest = apart;
  }
  return foes.length === 0 ? 0 : Math.max(0, nearest - (ranged ? profile.dice.length - 2 : 1));
}

/** What it is worth to have a unit where it stands, this turn's attack aside. */
export function standing(outlook: Outlook, actor: Actor): number {
  const { unit, arm } = actor;
  const ground = outlook.field.land.ground[unit.hex]!;
  // A unit that is nearly gone is a medal for the enemy, and gains nothing by going forward.
  const zeal = unit.figures === 1 && unit.strength > 2 && outlook.caution > 0.2 ? 0.2 : 1;
  return (
    goalWorth(outlook, actor) -
    outlook.caution * danger(outlook, actor) -
    outlook.approach * zeal * hexesToGo(outlook, actor) -
    (ground.battleFrom[arm] ? 0 : 0.08)
  );
}

/** What it is worth to have a unit on a hex, with the attack that its order would allow there. */
export function worthAt(outlook: Outlook, actor: Actor, to: Hex, attacks: boolean): number {
  const { state, board, land } = outlook.field;
  const { unit, order } = actor;
  const from = unit.hex;
  const moves = to !== from;
  const { previous = from, spent = 0 } = order ?? {};
  const [left, entered] = [state.occupants[from]!, state.occupants[to]!];
  if (moves) {
    // The unit is tried on the hex and put back, so that the rules judge it as they would there.
    if (left === unit.id) state.occupants[from] = NOBODY;
    state.occupants[to] = unit.id;
    unit.hex = to;
    if (order) {
      order.previous = from;
      order.spent += distance(board, from, to);
    }
  }
  let worth = standing(outlook, actor);
  if (attacks && order) worth += bestAttack(outlook, actor as Ordered);
  if (!moves) return worth;
  unit.hex = from;
  state.occupants[from] = left;
  state.occupants[to] = entered;
  if (order) {
    order.previous = previous;
    order.spent = spent;
  }
  return worth - (land.ground[to]!.risky ? MINEFIELD * (outlook.caution / CAUTION) : 0);
}

/** The worth of an attack that comes from no hex. */
export const strikeWorth = (field: Field, kind: 'barrage' | 'air-power', target: Unit): number =>
  attackWorth(makeAttack(field, kind, null, target));
