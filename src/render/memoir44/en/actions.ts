import type { Action, CardId, Section } from '../../../memoir44/index.js';
import { counted } from '../../text.js';
import { AIRCRAFT_NAMES } from '../facts.js';
import type { Phrases } from '../phrasebook.js';
import { CARDS } from './names.js';
import type { Scene } from './scene.js';

/** A card, and the way in which it is played. */
export const playedCard = (card: CardId, as = card, section?: Section | null): string =>
  CARDS[card] +
  (as === card ? '' : ` as ${CARDS[as]}`) +
  (section ? ` in the ${section} section` : '');

export const actions: Phrases<Action, Scene> = {
  'play-card': (action) =>
    `play ${playedCard(action.card, action.as, action.section)}${'fromHand' in action ? ' from the hand' : ''}`,
  'commit-card': ({ card }) => `commit ${CARDS[card]} for next turn`,
  discard: ({ card }) => `discard ${CARDS[card]}`,
  draw: ({ pile }) => `draw from the ${pile} pile`,
  order: ({ unit }, { who }) => `order ${who(unit)}`,
  'order-on-the-move': ({ unit }, { who }) => `order ${who(unit)} to move only`,
  'end-orders': () => 'give no more orders',
  move: (move, { who, to }) => `move ${who(move.unit)} ${to(move.to)}`,
  'end-moves': () => 'make no more moves',
  attack: ({ unit, target }, { who }) => `attack ${who(target)} with ${who(unit)}`,
  'end-battles': () => 'fight no more battles',
  target: ({ target }, { who }) => `target ${who(target)}`,
  'end-targets': () => 'name no more targets',
  strike: ({ target }, { who }) => `strike ${who(target)}`,
  ambush: () => `play ${CARDS.ambush}`,
  'battle-back': () => 'battle back',
  retreat: (retreat, { to }) => `retreat ${to(retreat.to)}`,
  hold: () => 'retreat no further',
  'take-ground': () => 'take ground',
  'press-on': ({ unit, to }, { who, at }) => `press on to ${at(to)} with ${who(unit)}`,
  decline: () => 'decline',
  'remove-wire': ({ unit }, { who }) => `remove the wire with ${who(unit)}`,
  'remove-road-block': ({ unit }, { who }) => `remove the road block with ${who(unit)}`,
  'clear-mines': ({ unit }, { who }) => `clear the mines with ${who(unit)}`,
  'seal-cave': ({ unit }, { who }) => `seal the cave with ${who(unit)}`,
  'lay-smoke': ({ hex }, { on }) => `lay smoke ${on(hex)}`,
  exit: ({ unit }, { who }) => `leave the board with ${who(unit)}`,
  sabotage: ({ hex }, { at }) => `sabotage ${at(hex)}`,
  'blow-bridge': ({ hex }, { on }) => `blow up the bridge ${on(hex)}`,
  'leave-bridge': ({ to }, { at }) => `leave the bridge for ${at(to)}`,
  drop: ({ hex }, { on }) => `drop ${on(hex)}`,
  recover: ({ unit }, { who }) => `recover figures for ${who(unit)}`,
  treat: ({ unit }, { who }) => `treat ${who(unit)}`,
  join: ({ unit }, { who }) => `have the leader join ${who(unit)}`,
  sortie: (sortie, { who }) =>
    `fly a sortie with ${'unit' in sortie ? who(sortie.unit) : `the ${AIRCRAFT_NAMES[sortie.model]}`}`,
  enter: ({ hex }, { at }) => `bring the aircraft in over ${at(hex)}`,
  'start-flight': ({ unit }, { who }) => `start the flight of ${who(unit)}`,
  fly: ({ to }, { at }) => `fly to ${at(to)}`,
  'end-flight': () => 'end the flight',
  land: () => 'land',
  strafe: ({ hex, to }, { at }) =>
    hex === to ? `strafe ${at(hex)}` : `strafe from ${at(hex)} to ${at(to)}`,
  interdict: () => 'fly ground interdiction',
  support: () => 'fly ground support',
  reconnoitre: () => 'reconnoitre',
  rescue: ({ target }, { who }) => `rescue ${who(target)}`,
  kamikaze: () => 'make a kamikaze attack',
  'pick-up': () => 'pick up a passenger',
  'set-down': ({ to }, { on }) => `set the passenger down ${on(to)}`,
  rise: ({ to }, { at }) => `rise to ${at(to)}`,
  spot: ({ target }, { who }) => `spot ${who(target)}`,
  'start-rush': ({ unit }, { who }) => `start a rush with ${who(unit)}`,
  'join-rush': ({ unit }, { who }) => `add ${who(unit)} to the rush`,
  'order-rush': () => 'order the rush',
  'move-rush': ({ unit, hexes, direction }, { who }) =>
    `rush ${counted(hexes, 'hex', 'hexes')} ${direction} with the formation of ${who(unit)}`,
  'lose-gun': ({ unit }, { who }) => `lose a gun of ${who(unit)}`,
  'lose-crew': ({ unit }, { who }) => `lose a crew figure of ${who(unit)}`,
  'set-up-mortars': ({ unit }, { who }) => `set up the mortars of ${who(unit)}`,
  freeze: ({ unit }, { who }) => `let the frost take a figure of ${who(unit)}`,
  transfer: ({ unit, other, figures }, { who }) =>
    `transfer ${counted(figures, 'figure')} from ${who(unit)} to ${who(other)}`,
};
