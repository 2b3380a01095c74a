import type { Action } from '../../fulda/tactics/actions.js';
import { readField } from '../../fulda/tactics/play.js';
import { reachable } from '../../fulda/tactics/queries.js';
import { countersAt } from '../../fulda/tactics/rules/counters.js';
import {
  blockAt,
  entryOf,
  isDummy,
  isFoot,
  isOnMap,
  locatedEnemies,
  locationOf,
  passengersOf,
  whereIs,
  type Field,
} from '../../fulda/tactics/rules/field.js';
import { allowance, walkerOf } from '../../fulda/tactics/rules/movement.js';
import { campOf, type Block, type View } from '../../fulda/tactics/state.js';
import { ep } from '../../fulda/tactics/town/measure.js';
import type { Place } from '../../fulda/tactics/town/town.js';
import { distancesTo, FAR } from './distances.js';
import { duelWorth } from './fights.js';
import { goalOf, turnsLeft } from './goals.js';

/** An action that scores below the one that does nothing is never chosen. */
const NEVER = -1000;

/** The MP from each place to a block's goal. A block with none is at its goal wherever it is. */
function wayFor(
  field: Field,
  block: Block,
  walker = walkerOf(field, block),
): (place: Place) => number {
  const { places } = goalOf(field, block);
  if (places.length === 0) return () => 0;
  const distances = distancesTo(field, walker, places);
  return (place) => distances[place] ?? FAR;
}

function shelter(field: Field, block: Block, place: Place): number {
  const { kind } = locationOf(field, place);
  const dangers = field.state.counters.filter(
    (counter) =>
      counter.faceUp &&
      (counter.burst ? counter.kind === 'toxic' : ['ied', 'wreck'].includes(counter.kind)) &&
      ep(field.town, counter.place, place) <= 1,
  );
  return (
    (isFoot(field, block) && (kind === 'zone' || kind === 'trees') ? 0.6 : 0) - 1.5 * dangers.length
  );
}

/** Whether a block can afford the MP that an action costs it. */
function hasTime(field: Field, block: Block): boolean {
  const mp = allowance(field, block, false);
  return wayFor(field, block)(block.place) <= mp * (turnsLeft(field) - 2) * 0.6 + mp / 2;
}

/** The first step towards the best place that the block can reach, if that is better than its own. */
function nextStep(view: View, field: Field, block: Block): Place | undefined {
  const way = wayFor(field, block);
  const { hunts } = goalOf(field, block);
  const stranded = !isOnMap(block) || blockAt(field, block.place, block) !== null;
  const worth = (place: Place): number => shelter(field, block, place) - way(place);
  let best = {
    step: undefined as Place | undefined,
    worth: stranded ? -Infinity : worth(block.place) + 0.1,
  };
  for (const { place, cost, path, mayAct } of reachable(view, block.id)) {
    const mined = path.some((step) =>
      countersAt(field, step).some(({ kind, faceUp }) => faceUp && kind === 'ied'),
    );
    const value =
      worth(place) - cost / 100 - (mined ? 5 : 0) + (hunts && mayAct && way(place) <= 2 ? 1.5 : 0);
    if (value > best.worth) best = { step: path[0], worth: value };
  }
  return best.step;
}

function wantsOut(field: Field, block: Block): boolean {
  const { places, mounted } = goalOf(field, block);
  const carrier = field.state.blocks[block.carrier]!;
  const walk = wayFor(field, block)(carrier.place);
  return places.length > 0 && !mounted && (walk <= 8 || (carrier.completed && !carrier.moved));
}

/** How pressing it is to activate a block. Leaders go last, so that the others start in command. */
function urgency(field: Field, block: Block): number {
  if (isDummy(field, block)) return NEVER;
  if (block.status === 'aboard') return wantsOut(field, block) ? 3 : NEVER;
  const { role, values } = entryOf(field, block);
  const travels = !isOnMap(block) || wayFor(field, block)(block.place) > 0;
  const range = Math.max(values.light?.range ?? 0, values.heavy?.range ?? 0);
  const fights =
    isOnMap(block) &&
    locatedEnemies(field, block.side).some(
      ({ place }) => ep(field.town, place, block.place) <= range,
    );
  const leaves = field.town.offMapEnds.includes(block.place);
  if (!travels && !fights && !leaves) return NEVER;
  return (travels ? 4 : 2) + passengersOf(field, block).length - (role === 'leader' ? 1.5 : 0);
}

function scoreInActivation(view: View, field: Field, block: Block): (action: Action) => number {
  const goal = goalOf(field, block);
  const step = block.status === 'aboard' ? undefined : nextStep(view, field, block);
  const way = wayFor(field, block);
  const free = !isOnMap(block) || step === undefined || hasTime(field, block);
  // Each raider lost costs a level of victory, and an escaping force must stay whole.
  const caution =
    block.side === 'nato' && [4, 5].includes(field.plan.number) ? 2 : goal.hunts ? 0.6 : 1;
  return (action) => {
    switch (action.type) {
      case 'move':
        return action.to === step ? 1 : NEVER;
      case 'exfiltrate':
        return goal.places.includes(block.place) ? 9 : NEVER;
      case 'charge':
        return 8;
      case 'fire':
      case 'assault': {
        const wanted = goal.hunts === true && goal.places.includes(action.place);
        const worth = duelWorth(
          field,
          block,
          action.place,
          action.type === 'fire' ? action.weapon : 'assault',
          caution,
        );
        if (wanted) return worth > -0.2 ? 4 + worth : NEVER;
        return free && worth > (goal.hunts && step !== undefined ? 0.8 : 0.15) ? 2 + worth : NEVER;
      }
      case 'dismount':
        return FAR - way(action.to) + shelter(field, block, action.to);
      case 'scout':
        return goal.hunts && goal.places.includes(action.place) && free
          ? 1.5
          : step === undefined
            ? 0.3
            : NEVER;
      case 'support':
        return step === undefined ? 0.5 : NEVER;
      case 'work':
        return step === undefined && action.job !== 'barricade' ? 0.4 : NEVER;
      default:
        return action.type === 'end-activation' || action.type === 'decline' ? 0 : NEVER;
    }
  };
}

function scoreOutside(view: View, field: Field, action: Action): number {
  const { blocks, pending } = field.state;
  const top = pending.at(-1)!;
  switch (action.type) {
    case 'deploy': {
      const block = blocks[action.block]!;
      return (
        (isDummy(field, block) ? 0 : -wayFor(field, block)(action.place)) +
        shelter(field, block, action.place)
      );
    }
    case 'embark':
      return field.plan.defender === view.viewer ? -FAR : FAR;
    case 'begin-impulse':
      return action.withCommander ? 2 : 1;
    case 'activate':
      return urgency(field, blocks[action.block]!);
    case 'play-card':
    case 'counter-attack':
    case 'go-first':
      return 10;
    case 'opportunity-fire':
      return top.type === 'opportunity'
        ? duelWorth(field, blocks[action.block]!, top.place, action.weapon, 1) - 0.1
        : NEVER;
    case 'withdraw': {
      if (top.type !== 'withdrawal') return NEVER;
      const [attacker, block] = [blocks[top.duel.attacker]!, blocks[top.duel.defender]!];
      const way = wayFor(field, block);
      const holds =
        goalOf(field, block).places.length > 0 && way(block.place) === 0 && way(action.to) > 0;
      const threat = duelWorth(field, attacker, block.place, top.duel.mode, 1);
      return holds ? NEVER : threat - 0.8 + (way(block.place) - way(action.to)) / 20;
    }
    case 'advance':
      return top.type === 'advance'
        ? wayFor(field, blocks[top.block]!)(whereIs(field, blocks[top.block]!)) -
            wayFor(field, blocks[top.block]!)(top.place)
        : NEVER;
    case 'call-support':
    case 'transfer':
    case 'shift-counter':
      return NEVER;
    default:
      return 0;
  }
}

/** How good each action looks to the side whose view it is. */
export function judgeFulda(view: View): (action: Action) => number {
  const field = readField(view);
  const { activation } = campOf(field.state, view.viewer);
  if (activation && view.pending.at(-1)?.type === 'impulse')
    return scoreInActivation(view, field, field.state.blocks[activation.block]!);
  return (action) => scoreOutside(view, field, action);
}
