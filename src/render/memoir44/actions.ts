import { NOWHERE, type Hex } from '../../core/hex.js';
import { hexName, type Action, type Position, type UnitId } from '../../memoir44/index.js';
import { capitalise, counted, inWords, printable } from '../text.js';
import { cardName, unitName } from './names.js';

/** An action of a user's own rule, by its type and fields. */
function ownPhrase({ type, ...fields }: { type: string }): string {
  const terms = Object.entries(fields).map(([key, value]) => `${key} ${String(value)}`);
  return inWords(type) + (terms.length > 0 ? ` (${terms.join(', ')})` : '');
}

function phrase(position: Position, action: Action): string {
  const at = (hex: Hex): string => (hex === NOWHERE ? 'off the board' : hexName(position, hex));
  const who = (unit: UnitId): string => {
    const { hex } = position.units[unit]!;
    return `${unitName(position, unit)} ${hex === NOWHERE ? '' : 'on '}${at(hex)}`;
  };

  switch (action.type) {
    case 'play-card': {
      const as = action.as ? ` as ${cardName(action.as)}` : '';
      const section = action.section ? ` in the ${action.section} section` : '';
      return `play ${cardName(action.card)}${as}${section}${'fromHand' in action ? ' from the hand' : ''}`;
    }
    case 'commit-card':
      return `commit ${cardName(action.card)} for next turn`;
    case 'discard':
      return `discard ${cardName(action.card)}`;
    case 'draw':
      return `draw from the ${action.pile} pile`;
    case 'order':
      return `order ${who(action.unit)}`;
    case 'order-on-the-move':
      return `order ${who(action.unit)} to move only`;
    case 'end-orders':
      return 'give no more orders';
    case 'move':
      return `move ${who(action.unit)} to ${at(action.to)}`;
    case 'end-moves':
      return 'make no more moves';
    case 'attack':
      return `attack ${who(action.target)} with ${who(action.unit)}`;
    case 'end-battles':
      return 'fight no more battles';
    case 'target':
      return `target ${who(action.target)}`;
    case 'end-targets':
      return 'name no more targets';
    case 'strike':
      return `strike ${who(action.target)}`;
    case 'ambush':
      return 'play Ambush';
    case 'battle-back':
      return 'battle back';
    case 'retreat':
      return `retreat ${action.to === NOWHERE ? '' : 'to '}${at(action.to)}`;
    case 'hold':
      return 'retreat no further';
    case 'take-ground':
      return 'take ground';
    case 'press-on':
      return `press on to ${at(action.to)} with ${who(action.unit)}`;
    case 'decline':
      return 'decline';
    case 'remove-wire':
      return `remove the wire with ${who(action.unit)}`;
    case 'remove-road-block':
      return `remove the road block with ${who(action.unit)}`;
    case 'clear-mines':
      return `clear the mines with ${who(action.unit)}`;
    case 'seal-cave':
      return `seal the cave with ${who(action.unit)}`;
    case 'lay-smoke':
      return `lay smoke on ${at(action.hex)}`;
    case 'exit':
      return `leave the board with ${who(action.unit)}`;
    case 'sabotage':
      return `sabotage ${at(action.hex)}`;
    case 'blow-bridge':
      return `blow up the bridge on ${at(action.hex)}`;
    case 'leave-bridge':
      return `leave the bridge for ${at(action.to)}`;
    case 'drop':
      return `drop on ${at(action.hex)}`;
    case 'recover':
      return `recover figures for ${who(action.unit)}`;
    case 'treat':
      return `treat ${who(action.unit)}`;
    case 'join':
      return `have the leader join ${who(action.unit)}`;
    case 'sortie':
      return `fly a sortie with ${'unit' in action ? who(action.unit) : `the ${inWords(action.model)}`}`;
    case 'enter':
      return `bring the aircraft in over ${at(action.hex)}`;
    case 'start-flight':
      return `start the flight of ${who(action.unit)}`;
    case 'fly':
      return `fly to ${at(action.to)}`;
    case 'end-flight':
      return 'end the flight';
    case 'land':
      return 'land';
    case 'strafe':
      return `strafe ${at(action.hex)}, flying on to ${at(action.to)}`;
    case 'interdict':
      return 'fly ground interdiction';
    case 'support':
      return 'fly ground support';
    case 'reconnoitre':
      return 'reconnoitre';
    case 'rescue':
      return `rescue ${who(action.target)}`;
    case 'kamikaze':
      return 'make a kamikaze attack';
    case 'pick-up':
      return 'pick up a passenger';
    case 'set-down':
      return `set the passenger down on ${at(action.to)}`;
    case 'rise':
      return `rise to ${at(action.to)}`;
    case 'spot':
      return `spot ${who(action.target)}`;
    case 'start-rush':
      return `start a rush with ${who(action.unit)}`;
    case 'join-rush':
      return `add ${who(action.unit)} to the rush`;
    case 'order-rush':
      return 'order the rush';
    case 'move-rush':
      return `rush ${counted(action.hexes, 'hex', 'hexes')} ${action.direction} with the formation of ${who(action.unit)}`;
    case 'lose-gun':
      return `lose a gun of ${who(action.unit)}`;
    case 'lose-crew':
      return `lose a crew figure of ${who(action.unit)}`;
    case 'set-up-mortars':
      return `set up the mortars of ${who(action.unit)}`;
    case 'freeze':
      return `let the frost take ${who(action.unit)}`;
    case 'transfer':
      return `transfer ${counted(action.figures, 'figure')} from ${who(action.unit)} to ${who(action.other)}`;
    default:
      return ownPhrase(action satisfies never);
  }
}

/** An action as an order, for a menu. `position` is the state or view in which it is legal. */
export const actionText = (position: Position, action: Action): string =>
  printable(capitalise(phrase(position, action)));
