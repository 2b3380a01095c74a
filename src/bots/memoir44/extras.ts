import { distance, type Hex } from '../../core/hex.js';
import type { BaseAction } from '../../memoir44/actions.js';
import type { Action } from '../../memoir44/whole-types.js';
import { CARDS } from '../../memoir44/cards.js';
import { flies } from '../../memoir44/expansions/air/aircraft.js';
import { actorOf, isInSection } from '../../memoir44/rules/field.js';
import { isOnBoard, NOBODY, playerOf, type Pending, type Unit } from '../../memoir44/state.js';
import type { Section } from '../../memoir44/board/board.js';
import { aircraftWorth, flightJudge, strafingWorth } from './air.js';
import { harmAt } from './blows.js';
import { danger, type Outlook } from './outlook.js';

/** The actions of add-ons and house rules that are scored here. */
export type Extra = Exclude<
  Action,
  { type: BaseAction['type'] | 'commit-card' | 'order-on-the-move' | 'press-on' }
>;

/** Below doing nothing: such an action is taken only when there is no other. */
const UNWANTED = -0.05;

const ownUnits = ({ field, side }: Outlook): Unit[] =>
  field.state.units.filter((unit) => unit.side === side && isOnBoard(unit));

/** A pile is wanted for the units in its section, and less for each of its cards already held. */
function pileWorth(outlook: Outlook, pile: Section): number {
  const { field, side, foes } = outlook;
  let worth = 0;
  for (const { hex } of ownUnits(outlook)) {
    if (!isInSection(field, hex, pile, side)) continue;
    worth += foes.some(({ actor }) => distance(field.board, hex, actor.unit.hex) <= 3) ? 2 : 1;
  }
  const held = playerOf(field.state, side).hand.filter(
    (card) => card !== 'hidden' && CARDS[card].sections?.includes(pile),
  );
  return (0.01 * worth) / (1 + held.length);
}

/** Paratroops drift, so they want open ground all round, near to the enemy but not among it. */
function dropWorth({ field, foes }: Outlook, aim: Hex): number {
  const { board, land, state } = field;
  const safe = board.row.filter(
    (_, hex) =>
      distance(board, aim, hex) <= 2 &&
      state.occupants[hex] === NOBODY &&
      land.ground[hex]!.entry[0] !== 'no',
  );
  const nearest = Math.min(
    board.cols,
    ...foes.map(({ actor }) => distance(board, aim, actor.unit.hex)),
  );
  return 0.05 * safe.length - 0.02 * Math.abs(nearest - 3);
}

/** How good the actions of the add-ons and house rules look, on the scale of `judgeMemoir`. */
export function extrasJudge(outlook: Outlook): (action: Extra) => number {
  const { field } = outlook;
  const { state } = field;
  const { path = [] } = state.pending.at(-1) as Pending & { path?: readonly Hex[] };
  let flights: ReturnType<typeof flightJudge> | undefined;

  return (action) => {
    switch (action.type) {
      case 'exit':
      case 'battle-back':
      case 'sabotage':
      case 'order-rush':
        return 1;
      case 'seal-cave':
      case 'set-up-mortars':
        return 0.25;
      case 'recover':
      case 'treat':
        return 0.08 * field.rules.missingFigures(field, state.units[action.unit]!);
      case 'clear-mines':
      case 'remove-road-block':
      case 'start-flight':
        return 0.05;
      case 'join':
        return 0.02 * state.units[action.unit]!.figures;
      case 'freeze':
      case 'lose-gun':
      case 'lose-crew': {
        const actor = actorOf(field, state.units[action.unit]!);
        const { figures } = actor.unit;
        const spared = action.type === 'lose-crew' ? 0.01 : 0;
        return (
          harmAt(actor, figures) -
          harmAt(actor, figures - 1) -
          0.1 * danger(outlook, actor) +
          spared
        );
      }
      case 'draw':
        return pileWorth(outlook, action.pile);
      case 'drop':
        return dropWorth(outlook, action.hex);
      case 'spot':
        return 0.1 / state.units[action.target]!.figures;
      case 'sortie':
        if ('unit' in action) return aircraftWorth(outlook, state.units[action.unit]!);
        return flies(action.model, 'strafing') ? 0.15 : UNWANTED;
      case 'enter':
        return (flights ??= flightJudge(outlook))([action.hex]);
      case 'fly':
        return (flights ??= flightJudge(outlook))([...path, action.to]);
      case 'strafe':
        return path
          .slice(path.indexOf(action.hex), path.indexOf(action.to) + 1)
          .reduce((sum, hex) => sum + strafingWorth(outlook, hex), 0);
      case 'rescue':
        return 0.3;
      case 'interdict':
      case 'support':
      case 'reconnoitre':
        return 0.02;
      case 'end-flight':
        return 0;
      // These pay off only as part of a plan, which this player does not make.
      case 'start-rush':
      case 'join-rush':
      case 'move-rush':
      case 'transfer':
      case 'blow-bridge':
      case 'lay-smoke':
      case 'kamikaze':
      case 'land':
      case 'pick-up':
      case 'set-down':
      case 'rise':
      case 'leave-bridge':
        return UNWANTED;
    }
  };
}
