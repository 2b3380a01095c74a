import { GAME_OVER } from '../../../core/actions.js';
import { deepFreeze } from '../../../core/commit.js';
import { refusal, type Refusal } from '../../../core/errors.js';
import { openSteps } from '../activation/moves.js';
import { readField } from '../play.js';
import { activationOf, destinationsOf, placeName, type Destination } from '../queries.js';
import { CANNOT_MOVE, NO_ENTRY, type RefusalCode } from '../refusals.js';
import type { Rulebook } from '../rulebook.js';
import { knownBlockAt, locationOf, type Field } from '../rules/field.js';
import { allowance, mayMove } from '../rules/movement.js';
import type { BlockId } from '../scenario/plan-types.js';
import { ruleBehind } from '../seams/blame.js';
import { campOf, type Block, type Position } from '../state.js';
import type { Place } from '../town/town.js';
import { activationBan, NOT_YOURS } from '../turn/impulse.js';
import { blockedWay } from './blocked-way.js';
import { givenBlock, knowsSide } from './names.js';
import { risksOn, type MoveRisk } from './risks.js';

/** What a move would be, or why there is none. */
export interface MoveExplanation {
  /** Tells it from the other descriptions. */
  readonly kind: 'move';
  /** The scenario's name, by which the words know whether its names have a translation. */
  readonly scenario: string;
  /** The places entered, one `move` action each, of which the last is the destination. For a refused move, the way on which it is stopped. */
  readonly path: readonly Place[];
  /** The printed names of those places. */
  readonly names: readonly string[];
  /** Why there is no such move, or `null`. If there is none, the numbers are 0 and there are no risks. */
  readonly refusal: Refusal<RefusalCode> | null;
  /** Whether the block is not being played, so that a fresh activation is supposed. */
  readonly supposed: boolean;
  /** The MP that it takes. */
  readonly cost: number;
  /** The MP that would remain, if the block takes no further action. */
  readonly left: number;
  /** Whether the block would still have its action there. */
  readonly mayAct: boolean;
  /** `false` for a step onto a friend's place, from which it must go on. */
  readonly mayStop: boolean;
  /** What its side can foresee on the way. */
  readonly risks: readonly MoveRisk[];
  /** The rule that changes its cost, where one does. */
  readonly rule?: string;
}

const ALREADY_THERE = refusal('no-way', 'The block is there already');
const AIMING = refusal('not-now', 'The block is choosing a wall to breach');

/** Why a block can go nowhere at all. */
function moveBan(field: Field, block: Block): Refusal<RefusalCode> | null {
  if (field.state.outcome) return GAME_OVER;
  if (!knowsSide(field, block.side)) return NOT_YOURS;
  const { activation } = campOf(field.state, block.side);
  if (activation?.block === block.id) {
    if (activation.aim === 'aiming') return AIMING;
  } else {
    const impulse = { force: block.force, left: Infinity, started: true };
    const ban = activationBan(field, block.side, impulse, block);
    if (ban) return ban;
  }
  if (!mayMove(field, block)) return CANNOT_MOVE;
  return block.status === 'aboard' ? NO_ENTRY : null;
}

/** The route to a place where the block can stop, or else a single step onto a friend. */
function routeTo(field: Field, block: Block, to: Place): Destination | undefined {
  const route = destinationsOf(field, block).find(({ place }) => place === to);
  if (route) return route;
  const steps = openSteps({ field, block, activation: activationOf(field, block) });
  const step = steps.find(({ place }) => place === to);
  return step && { ...step, path: [to], mayAct: false };
}

export function explainMove(
  book: Rulebook,
  position: Position,
  id: BlockId,
  to: Place,
): MoveExplanation {
  placeName(position, to);
  const field = readField(book, position);
  const block = givenBlock(field, id);
  const activation = activationOf(field, block);
  const isActive =
    knowsSide(field, block.side) && campOf(field.state, block.side).activation === activation;
  const along = (path: readonly Place[]) =>
    ({
      kind: 'move',
      scenario: field.state.scenario.name,
      path,
      names: path.map((place) => locationOf(field, place).name),
      supposed: !isActive,
    }) as const;
  const refused = (path: readonly Place[], why: Refusal<RefusalCode>): MoveExplanation =>
    deepFreeze({
      ...along(path),
      ...{ refusal: why, cost: 0, left: 0, mayAct: false, mayStop: false, risks: [] },
    });

  const ban = moveBan(field, block) ?? (block.place === to ? ALREADY_THERE : null);
  if (ban) return refused([to], ban);
  const route = routeTo(field, block, to);
  if (!route) {
    const { path, refusal: why } = blockedWay({ field, block, activation }, to);
    return refused(path, { ...why, ...ruleBehind(field, (layer) => !routeTo(layer, block, to)) });
  }
  return deepFreeze({
    ...along(route.path),
    refusal: null,
    cost: route.cost,
    left: Math.max(0, allowance(field, block, activation.acted) - activation.spent - route.cost),
    mayAct: route.mayAct,
    mayStop: knownBlockAt(field, to, block.side) === null,
    risks: risksOn(field, block, route.path),
    ...ruleBehind(field, (layer) => routeTo(layer, block, to)?.cost ?? -1),
  });
}
