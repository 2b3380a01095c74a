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
  (as === card ? '' : ` comme ${scene.card(as)}`) +
  (section ? ` dans la section ${scene.section(section)}` : '');

export const actions: Phrases<BaseAction> = {
  'play-card': ({ card, as, section }, scene) => `jouer ${playedCard(scene, card, as, section)}`,
  order: ({ unit }, { who }) => `activer ${who(unit)}`,
  'end-orders': () => 'terminer les activations',
  move: ({ unit, to }, { who, towards }) => `déplacer ${who(unit)} ${towards(to)}`,
  'end-moves': () => 'terminer les déplacements',
  attack: ({ unit, target }, { who }) => `attaquer ${who(target)} avec ${who(unit)}`,
  'remove-wire': ({ unit }, { who }) => `retirer les barbelés avec ${who(unit)}`,
  'end-battles': () => 'terminer les combats',
  target: ({ target }, { who }) => `viser ${who(target)}`,
  'end-targets': () => 'ne plus désigner de cible',
  strike: ({ target }, { who }) => `frapper ${who(target)}`,
  ambush: () => `jouer ${CARDS.ambush}`,
  retreat: ({ to }, { towards }) => `retraiter ${towards(to)}`,
  hold: () => 'ne pas reculer davantage',
  'take-ground': () => 'faire une prise de terrain',
  decline: () => 'passer',
  discard: (action, { card }) => `défausser ${card(action.card)}`,
};
