import { sameJson } from '../../core/commit.js';
import { undrafted } from '../../core/drafts.js';
import { refuseArgument } from '../../core/guards.js';
import type { Hex } from '../../core/hex.js';
import { quote } from '../../core/suggest.js';
import { makeHexName } from '../board/board.js';
import { featureOn, straightWay } from '../board/obstacles.js';
import type { TerrainKind } from '../board/terrain-kinds.js';
import type { CardId } from '../cards.js';
import { cloneState } from '../clone.js';
import { DIE } from '../dice.js';
import { OFFICIAL, type GameEvent } from '../events.js';
import type { Catalogue } from '../game/catalogue.js';
import { fieldOf, listActions, requirePosition } from '../game/fields.js';
import type { Refusal } from '../refusals.js';
import { blame } from '../rules/blame.js';
import { orderedBy, type Actor, type Field, type Ordered } from '../rules/field.js';
import { isOnBoard, orderOf, type Order, type Position, type Unit, type UnitId } from '../state.js';
import { CANNOT_BATTLE } from '../turn/battle.js';
import { closeMove, moveBan, moveUnit, wayTo } from '../turn/moves.js';
import { giveOrder, NO_SUCH_UNIT, NOT_ORDERED } from '../turn/orders.js';
import { requireHex } from './hexes.js';

/** Something that happens on one hex of a move. */
export interface MoveEffect {
  /** Where it happens. */
  readonly hex: Hex;
  /** The printed name of that hex. */
  readonly name: string;
  /** The terrain concerned, or `null` on open ground. */
  readonly terrain: TerrainKind | null;
  /** The rule behind it. */
  readonly rule: string;
}

/** What a move would be, or why there is none. */
export interface MoveExplanation {
  /** Tells it from the other descriptions. */
  readonly kind: 'move';
  /** The hexes entered, of which the last is the destination. For a refused move, a shortest way there. */
  readonly path: readonly Hex[];
  /** The printed names of those hexes. */
  readonly names: readonly string[];
  /** Why there is no such move, or `null`. If there is none, the numbers are 0 and the lists below are empty. */
  readonly refusal: Refusal | null;
  /** Whether the unit has no order yet, so that one is supposed: from the card in play, or else a plain one. */
  readonly supposed: boolean;
  /** The tactic card whose benefits and limits the unit has, or `null`. */
  readonly card: CardId | null;
  /** The hexes of movement that it uses. */
  readonly cost: number;
  /** The hexes of movement that the unit would still have. */
  readonly left: number;
  /** Whether the unit could battle there, given a target. */
  readonly mayBattle: boolean;
  /** Why it could not, or `null`. */
  readonly battleRefusal: Refusal | null;
  /** Where chance or a rule may cost it figures, with the dice rolled: `null` if their number is not known. */
  readonly risks: readonly (MoveEffect & {
    /** The dice rolled. */ readonly dice: number | null;
  })[];
  /** The terrain that the move takes off the board, such as the sandbags left behind. */
  readonly removes: readonly MoveEffect[];
  /** The rules without which the move, its cost or the battle after it would be judged otherwise. */
  readonly rules: readonly string[];
}

/** The face that costs no figure. */
const FLAG = DIE.indexOf('flag');

const effectAt = (
  field: Field,
  hex: Hex,
  terrain: TerrainKind | undefined,
  rule: string,
): MoveEffect => ({ hex, name: makeHexName(field.board, hex), terrain: terrain ?? null, rule });

const ruleOf = (events: readonly GameEvent[]): string =>
  events.flatMap((event) => ('rule' in event && event.rule !== OFFICIAL ? event.rule : []))[0] ??
  OFFICIAL;

/**
 * The field for a rehearsal, in which the rules run as ever but nobody is hurt. A hex on which they
 * draw on chance, or would wound the unit, is noted as a risk.
 */
function rehearsing(field: Field, risks: MoveExplanation['risks'][number][]): Field {
  const { state, rules } = field;
  let draws = 0;
  let wounds = 0;
  const watched =
    <Args extends unknown[], Mover extends Pick<Actor, 'unit' | 'order'>>(
      seam: (mover: Mover, ...args: Args) => void,
    ) =>
    (mover: Mover, ...args: Args): void => {
      const { hex } = mover.unit;
      const [depth, first] = [state.pending.length, state.events.length];
      const hadBattle = mover.order?.mayBattle;
      draws = wounds = 0;
      seam(mover, ...args);
      // What a made-up draw led to must not end the move, nor be told as if it were sure.
      state.pending.length = depth;
      if (draws + wounds === 0) return;
      state.outcome = null;
      // Engineers who give up their battle to clear mines are safe, whatever the mines prove to be.
      if (wounds === 0 && hadBattle && !mover.order?.mayBattle) return;
      const events = state.events.splice(first);
      const rolled = events.flatMap((event) => ('faces' in event ? event.faces : [])).length;
      const terrain = featureOn(field, hex, (row) => row.risky);
      risks.push({
        ...effectAt(field, hex, terrain, ruleOf(events)),
        dice: rolled === draws ? rolled : null,
      });
    };
  return {
    ...field,
    rng: { int: (bound) => (draws++, FLAG % bound) },
    rules: {
      ...rules,
      wound: (_field, _unit, hits) => void (wounds += hits),
      enter: watched(rules.enter),
      endanger: watched(rules.endanger),
      endMove: watched(rules.endMove),
    },
  };
}

function battleBan(mover: Ordered): Refusal | null {
  const ban = mover.order.mayBattle ? mover.field.rules.battleBan(mover) : CANNOT_BATTLE;
  // An unarmed unit would be no better off with a shorter move.
  return ban?.code === 'moved-too-far' && mover.profile.dice.length === 0 ? CANNOT_BATTLE : ban;
}

const credited = (why: Refusal | null, rule: string): Refusal | null =>
  why && !why.rule && rule !== OFFICIAL ? { ...why, rule } : why;

/** The unit's order, or the one that it may yet be given. `null` if the card in play has passed it over. */
function orderFor(field: Field, unit: Unit): Order | null {
  const { state } = field;
  if (orderOf(state, unit)) return orderOf(state, unit);
  if (!state.command || unit.side !== state.active)
    state.orders.push(field.rules.makeOrder(field, unit, null));
  else if (listActions(field).some((action) => sameJson(action, { type: 'order', unit: unit.id })))
    giveOrder(field, unit);
  return orderOf(state, unit);
}

const OFF_BOARD = { ...NO_SUCH_UNIT, reason: 'That unit is not on the board' };

const along = ({ board }: Field, path: readonly Hex[]) =>
  ({ kind: 'move', path, names: path.map((hex) => makeHexName(board, hex)) }) as const;

const refusedFor = (refusal: Refusal) => ({
  refusal,
  cost: 0,
  left: 0,
  mayBattle: false,
  battleRefusal: null,
  risks: [],
  removes: [],
  rules: refusal.rule ? [refusal.rule] : [],
});

export function explainMove(
  catalogue: Catalogue,
  position: Position,
  id: UnitId,
  to: Hex,
): MoveExplanation {
  requireHex(position, to);
  requirePosition(position);
  const field = fieldOf(catalogue, cloneState(undrafted(position)));
  const { state } = field;
  const unit =
    state.units.find((other) => other.id === id) ??
    refuseArgument(`There is no unit ${quote(id)} in this game`);
  if (!isOnBoard(unit))
    return { ...along(field, [to]), supposed: false, card: null, ...refusedFor(OFF_BOARD) };
  const supposed = !orderOf(state, unit);
  const given = orderFor(field, unit);
  const order = given ?? field.rules.makeOrder(field, unit, null);
  const mover = orderedBy(field, order);
  const isOpen = (under: Field): boolean => !moveBan(orderedBy(under, order), to);
  const moveRule = given ? blame(field, isOpen) : OFFICIAL;
  const ban = given ? credited(moveBan(mover, to), moveRule) : NOT_ORDERED;
  // Of a unit that moves by actions of its own, as an aircraft does, that says more.
  const isStill = !given || ban?.code === 'cannot-move';
  const refusal = (isStill ? field.rules.plainMoveBan(mover) : null) ?? ban;
  const way = refusal ? null : wayTo(mover, to);
  const steps = (way ?? straightWay(mover, to)).path;
  const path = steps.length > 0 ? steps : [to];
  const base = { ...along(field, path), supposed, card: order.card };
  if (refusal) return { ...base, ...refusedFor(refusal) };

  const risks: MoveExplanation['risks'][number][] = [];
  const { spent } = order;
  const isWalked = !way?.isShortcut && !field.rules.ignoresTerrain(mover);
  const costRules = (isWalked ? path : []).map((hex, i) =>
    blame(field, (under) =>
      under.rules.stepCost(orderedBy(under, order), path[i - 1] ?? unit.hex, hex),
    ),
  );
  state.events = [];
  state.outcome = null;
  const stage = rehearsing(field, risks);
  moveUnit(orderedBy(stage, order), to);
  const left = order.mayMove ? order.limit - order.spent : 0;
  closeMove(stage, order);
  const battleRule = blame(stage, (under) => !battleBan(orderedBy(under, order)));
  const battleRefusal = credited(battleBan(orderedBy(stage, order)), battleRule);
  const removes = state.events.flatMap((event) =>
    event.type === 'terrain-removed' ? effectAt(field, event.hex, event.kind, event.rule) : [],
  );
  return {
    ...base,
    refusal,
    cost: order.spent - spent,
    left,
    mayBattle: !battleRefusal,
    battleRefusal,
    risks,
    removes,
    rules: [...new Set([moveRule, ...costRules, battleRule])].filter((rule) => rule !== OFFICIAL),
  };
}
