import { distance, type Hex } from '../../core/hex.js';
import { hasTerrain } from '../../memoir44/board/landscape.js';
import type { CardId } from '../../memoir44/cards.js';
import {
  actorOf,
  actorWith,
  type Actor,
  type Field,
  type Ordered,
} from '../../memoir44/rules/field.js';
import { enemyOf, type Side } from '../../memoir44/side.js';
import { isOnBoard, NOBODY, type Unit, type UnitId } from '../../memoir44/state.js';
import { makeAttack, type Attack } from '../../memoir44/turn/attack.js';
import { attackWorth, expectedHarm, harmAt, hitChance } from './harm.js';
import { medalsLacking, objectiveGoals, VICTORY, type Goal } from './goals.js';
import type { Advice } from './hints.js';
import { firingPlaces, shortestRange } from './threats.js';
import { wayFinder, type WayFinder } from './ways.js';
import { WEIGHTS } from './weights.js';

/** The turn by which caution has gone, so that two careful sides still meet. */
const LAST_CAUTIOUS_TURN = 100;
/** What it costs to enter a hex that the terrain table calls risky. */
const RISKY_GROUND = 0.25;
/** The least gain for which a unit leaves its hex. */
const INERTIA = 0.004;
/** How a goal's pull fades with the distance from it. */
const FADING = Array.from({ length: 256 }, (_, hexes) => 0.8 ** hexes);

/** An enemy unit, with how it could attack next turn. */
interface Enemy {
  readonly actor: Actor;
  readonly dice: readonly number[];
  /** The hexes that it can move and still battle. */
  readonly closingMove: number;
  /** In a thorough outlook, the hexes that it could battle from. */
  readonly places: readonly Hex[] | null;
  /** What `rangeOf` has found, by hex. */
  readonly ranges: number[];
  /** In a thorough outlook, the units that it could attack where they stand. */
  readonly prey: UnitId[];
}

/** The board as one side weighs it. Nothing in it comes from a hidden card. */
export interface Outlook {
  readonly field: Field;
  readonly side: Side;
  readonly enemies: readonly Enemy[];
  readonly goals: readonly Goal[];
  readonly caution: number;
  readonly approach: number;
  /** What the hints of the rules in force add. */
  readonly advice: readonly Advice[];
  readonly wayTo: WayFinder;
  /** What `gainAt` has found each unit to be worth where it is: without its attack, then with it. */
  readonly worthsInPlace: number[];
  /** Whether an order is weighed by trying each of its moves. A rollout makes do with a guess. */
  readonly isThorough: boolean;
  /** What `orderWorth` has found, by card and unit. */
  readonly orderWorths: Map<CardId | null, number[]>;
  /** For each enemy, the ordered units that can attack it from where they stand. */
  readonly attackers: readonly (readonly UnitId[] | undefined)[];
}

/** The range from which an enemy could attack a hex next turn, once it has closed in. */
function rangeOf({ actor, dice, closingMove, places, ranges }: Enemy, hex: Hex): number {
  const least = Math.max(1, distance(actor.field.board, hex, actor.unit.hex) - closingMove);
  if (!places || least > dice.length) return least;
  return (ranges[hex] ??= shortestRange(actor, places, dice.length, hex));
}

export function outlookOf(
  field: Field,
  side: Side,
  advice: readonly Advice[],
  isThorough = false,
): Outlook {
  const { state, rules } = field;
  const enemies: Enemy[] = [];
  for (const unit of state.units) {
    if (unit.side === side || state.occupants[unit.hex] !== unit.id) continue;
    const actor = actorWith(field, unit, null);
    const closingMove = field.land.ground[unit.hex]!.locksIn[actor.arm]
      ? 0
      : actor.profile.moveAndBattle;
    const dice = rules.diceByRange(rules.firingAs(actor));
    const places = isThorough ? firingPlaces(field, actor) : null;
    const enemy: Enemy = { actor, dice, closingMove, places, ranges: [], prey: [] };
    enemies.push(enemy);
    if (!isThorough) continue;
    for (const own of state.units) {
      if (
        own.side === side &&
        isOnBoard(own) &&
        rangeOf(enemy, own.hex) <= Math.min(2, dice.length)
      )
        enemy.prey.push(own.id);
    }
  }
  const goals = objectiveGoals(field, side);
  for (const rule of advice) if (rule.goals) goals.push(...rule.goals(field, side));
  const behind = medalsLacking(field, side) > medalsLacking(field, enemyOf(side));
  const patience = Math.max(0, 1 - state.turn / LAST_CAUTIOUS_TURN);
  return {
    field,
    side,
    enemies,
    goals,
    caution: WEIGHTS.caution * patience * (behind ? 0.85 : 1),
    approach: WEIGHTS.approach * (2 - patience),
    advice,
    wayTo: wayFinder(field),
    worthsInPlace: [],
    isThorough,
    orderWorths: new Map(),
    attackers: isThorough && state.active === side ? attackersOf(field, enemies) : [],
  };
}

function attackersOf(field: Field, enemies: readonly Enemy[]): UnitId[][] {
  const { state, rules, board } = field;
  const attackers: UnitId[][] = [];
  for (const order of state.orders) {
    const unit = state.units[order.unit]!;
    if (!order.mayBattle || state.occupants[unit.hex] !== unit.id) continue;
    const mover = actorWith(field, unit, order);
    if (rules.battleBan(mover)) continue;
    const attacker = rules.firingAs(mover);
    const reach = rules.diceByRange(attacker).length;
    for (const { actor } of enemies) {
      const range = distance(board, unit.hex, actor.unit.hex);
      if (range > reach) continue;
      const attack = attackBy(attacker, actor, range);
      if (rules.dice(attack) > 0 && !rules.attackBan(attack))
        (attackers[actor.unit.id] ??= []).push(unit.id);
    }
  }
  return attackers;
}

/** What a unit's attack is worth, with the other attacks that it may help or lead to. */
export function worthInTurn({ attackers, isThorough }: Outlook, attack: Attack): number {
  const worth = attackWorth(attack);
  if (!isThorough) return worth;
  const { unit, profile } = attack.attacker!;
  const { id, figures } = attack.target.unit;
  const isShared = figures > 1 && attackers[id]?.some((other) => other !== unit.id);
  const mayOverrun = profile.overruns && attack.range === 1 && attack.kind === 'battle';
  return worth * (1 + (isShared ? WEIGHTS.crossfire : 0) + (mayOverrun ? WEIGHTS.overrun : 0));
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
export function bestAttack(outlook: Outlook, mover: Ordered): number {
  const { field, enemies } = outlook;
  const { rules, board } = field;
  if (!mover.order.mayBattle || rules.battleBan(mover)) return 0;
  const attacker = rules.firingAs(mover);
  const reach = rules.diceByRange(attacker).length;
  let best = 0;
  for (const { actor } of enemies) {
    const range = distance(board, mover.unit.hex, actor.unit.hex);
    if (range > reach) continue;
    const attack = attackBy(attacker, actor, range);
    const worth = worthInTurn(outlook, attack);
    if (worth > best && !rules.attackBan(attack)) best = worth;
  }
  return best;
}

/** The worth of the best attack after closing in, if nothing were in the way. */
export function attackAfterClosing(
  { field, enemies }: Outlook,
  mover: Actor,
  closingMove: number,
): number {
  const { rules, board } = field;
  const attacker = rules.firingAs(mover);
  const reach = rules.diceByRange(attacker).length;
  let best = 0;
  for (const { actor } of enemies) {
    const range = Math.max(1, distance(board, mover.unit.hex, actor.unit.hex) - closingMove);
    if (range <= reach) best = Math.max(best, attackWorth(attackBy(attacker, actor, range)));
  }
  return best;
}

/** The harm that a unit can expect where it stands, if the enemies near it were all ordered. */
export function danger({ field, enemies, side, isThorough }: Outlook, target: Actor): number {
  const { rules, board, land } = field;
  const { hex } = target.unit;
  const covered = land.ground[hex]!.features.length > 0;
  let most = 0;
  let all = 0;
  let chance = 0;
  for (const enemy of enemies) {
    const { actor, dice, prey } = enemy;
    const range = rangeOf(enemy, hex);
    if (range > dice.length) continue;
    const apart = distance(board, hex, actor.unit.hex);
    const attack = attackBy(actor, target, range);
    const rolled = dice[range - 1]! - (covered ? rules.protection(attack) : 0);
    // The further off it is, the likelier that something is in its way.
    const open = apart === 1 ? 1 : range === 1 ? WEIGHTS.closing : WEIGHTS.distant;
    // It has one attack, so a unit that is its only target is the worst off.
    const hasOthers = target.unit.figures > 1 && prey.some((id) => id !== target.unit.id);
    const likely = rolled * open * (isThorough ? (hasOthers ? WEIGHTS.shared : 1) : WEIGHTS.rough);
    if (likely <= 0) continue;
    all += likely;
    if (likely <= most) continue;
    most = likely;
    chance = hitChance(attack);
  }
  if (all === 0) return 0;
  const dice = most + (all - most) * WEIGHTS.others;
  const whole = Math.ceil(dice);
  const prize = medalsLacking(field, enemyOf(side)) <= 1 ? VICTORY : 0;
  return expectedHarm(target, whole, (chance * dice) / whole, prize);
}

/** What it is worth to a side that its unit loses a figure: below 0, and the more so in danger. */
export function figureLossWorth(outlook: Outlook, id: UnitId): number {
  const actor = actorOf(outlook.field, outlook.field.state.units[id]!);
  const { figures } = actor.unit;
  return harmAt(actor, figures) - harmAt(actor, figures - 1) - 0.1 * danger(outlook, actor);
}

/** What a unit's place does for its side's objectives. */
export function goalWorth({ field, goals, wayTo }: Outlook, { unit, arm }: Actor): number {
  let best = 0;
  for (const { hex, worth, keeper, terms } of goals) {
    if (worth <= best || (keeper && keeper !== unit)) continue;
    if (terms && !field.rules.countsFor(field, unit, terms)) continue;
    const hexes = wayTo(arm, hex)[unit.hex]!;
    best = Math.max(best, hexes === 0 ? worth : worth * WEIGHTS.pull * FADING[hexes]!);
  }
  return best;
}

/** The hexes that a unit has yet to cover to be in the fight. */
export function hexesToGo(
  { field, enemies, wayTo }: Outlook,
  { unit, arm, profile }: Actor,
): number {
  // These have no fight to get to.
  if (unit.type === 'supply-truck' || unit.type === 'aircraft-carrier') return 0;
  const ranged = !profile.needsSight;
  let nearest = Infinity;
  for (const { actor } of enemies) {
    const { hex } = actor.unit;
    const apart = ranged ? distance(field.board, hex, unit.hex) : wayTo(arm, hex)[unit.hex]!;
    if (apart < nearest) nearest = apart;
  }
  return enemies.length === 0 ? 0 : Math.max(0, nearest - (ranged ? profile.dice.length - 2 : 1));
}

/** What a unit's cover is worth in the turns to come. It fades with caution. */
function coverWorth({ field, enemies, caution }: Outlook, target: Actor): number {
  const { hex } = target.unit;
  if (field.land.ground[hex]!.features.length === 0 || enemies.length === 0) return 0;
  const isCovered = field.rules.protection(attackBy(enemies[0]!.actor, target, 1)) > 0;
  const worth =
    (isCovered ? WEIGHTS.cover : 0) + (hasTerrain(field, hex, 'sandbags') ? WEIGHTS.sandbags : 0);
  return (worth * caution) / WEIGHTS.caution;
}

/** What it is worth to have a unit where it stands, this turn's attack aside. */
export function placeWorth(outlook: Outlook, actor: Actor): number {
  const { unit, arm } = actor;
  const ground = outlook.field.land.ground[unit.hex]!;
  // A unit that is nearly gone is a medal for the enemy, and gains nothing by going forward.
  const eagerness = unit.figures === 1 && unit.strength > 2 && outlook.caution > 0.2 ? 0.2 : 1;
  let added = 0;
  for (const rule of outlook.advice) if (rule.placeWorth) added += rule.placeWorth(outlook, actor);
  return (
    added +
    coverWorth(outlook, actor) +
    goalWorth(outlook, actor) -
    outlook.caution * danger(outlook, actor) -
    outlook.approach * eagerness * hexesToGo(outlook, actor) -
    (ground.battleFrom[arm] ? 0 : 0.08)
  );
}

/** The attacks that an order allows: a card may allow two to a unit that stays where it is. */
const shotsOf = ({ field, order }: Ordered): number =>
  order.card && order.spent === 0 ? Math.max(1, field.tables.cards[order.card].shots) : 1;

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
  let worth = placeWorth(outlook, actor);
  if (attacks && order) worth += bestAttack(outlook, actor as Ordered) * shotsOf(actor as Ordered);
  if (!moves) return worth;
  unit.hex = from;
  state.occupants[from] = left;
  state.occupants[to] = entered;
  if (order) {
    order.previous = previous;
    order.spent = spent;
  }
  return worth - (land.ground[to]!.risky ? RISKY_GROUND * (outlook.caution / WEIGHTS.caution) : 0);
}

/** What a unit gains by going to a hex, over staying where it is. */
export function gainAt(outlook: Outlook, id: UnitId, to: Hex, attacks: boolean): number {
  const { field, worthsInPlace } = outlook;
  const actor = actorOf(field, field.state.units[id]!);
  const here = (worthsInPlace[2 * id + +attacks] ??= worthAt(
    outlook,
    actor,
    actor.unit.hex,
    attacks,
  ));
  return worthAt(outlook, actor, to, attacks) - here - INERTIA;
}

/** The side's units that are on the board. */
export const ownUnits = ({ field, side }: Outlook): Unit[] =>
  field.state.units.filter((unit) => unit.side === side && isOnBoard(unit));

/** The worth of an attack that comes from no hex. */
export const strikeWorth = (field: Field, kind: 'barrage' | 'air-power', target: Unit): number =>
  attackWorth(makeAttack(field, kind, null, target));
