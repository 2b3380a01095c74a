import type { BaseAction } from '../../../memoir44/actions.js';
import type { CardId, Section } from '../../../memoir44/index.js';
import type { Phrases } from '../phrasebook.js';
import type { Scene } from '../scene.js';
import { CARDS } from './names.js';

/** A card, and the way in which it is played. */
export const playedCard = (
  scene: Scene,
  card: CardId,
  as = card,
  section?: Section | null,
): string =>
  scene.card(card) +
  (as === card ? '' : ` as ${scene.card(as)}`) +
  (section ? ` in the ${scene.section(section)} section` : '');

export const actions: Phrases<BaseAction> = {
  'play-card': ({ card, as, section }, scene) => `play ${playedCard(scene, card, as, section)}`,
  order: ({ unit }, { who }) => `order ${who(unit)}`,
  'end-orders': () => 'give no more orders',
  move: (move, { who, towards }) => `move ${who(move.unit)} ${towards(move.to)}`,
  'end-moves': () => 'make no more moves',
  attack: ({ unit, target }, { who }) => `attack ${who(target)} with ${who(unit)}`,
  'remove-wire': ({ unit }, { who }) => `remove the wire with ${who(unit)}`,
  'end-battles': () => 'fight no more battles',
  target: ({ target }, { who }) => `target ${who(target)}`,
  'end-targets': () => 'name no more targets',
  strike: ({ target }, { who }) => `strike ${who(target)}`,
  ambush: () => `play ${CARDS.ambush}`,
  retreat: (retreat, { towards }) => `retreat ${towards(retreat.to)}`,
  hold: () => 'retreat no further',
  'take-ground': () => 'take ground',
  decline: () => 'decline',
  discard: (action, { card }) => `discard ${card(action.card)}`,
};
