import type { Action, CardId, Section } from '../../../memoir44/index.js';
import { AIRCRAFT_NAMES } from '../facts.js';
import type { Phrases, Table } from '../phrasebook.js';
import { counted, of, to } from './grammar.js';
import { CARDS, SECTIONS } from './names.js';
import type { Scene } from './scene.js';

const DIRECTIONS: Table<Extract<Action, { type: 'move-rush' }>['direction']> = {
  east: 'l’est',
  'north-east': 'le nord-est',
  'north-west': 'le nord-ouest',
  west: 'l’ouest',
  'south-west': 'le sud-ouest',
  'south-east': 'le sud-est',
};

/** A card, and the way in which it is played. */
export const playedCard = (card: CardId, as = card, section?: Section | null): string =>
  CARDS[card] +
  (as === card ? '' : ` comme ${CARDS[as]}`) +
  (section ? ` dans la section ${SECTIONS[section]}` : '');

export const actions: Phrases<Action, Scene> = {
  'play-card': (action) =>
    `jouer ${playedCard(action.card, action.as, action.section)}${'fromHand' in action ? ' depuis la main' : ''}`,
  'commit-card': ({ card }) => `réserver ${CARDS[card]} pour le prochain tour`,
  discard: ({ card }) => `défausser ${CARDS[card]}`,
  draw: ({ pile }) => `prendre une carte dans la pioche ${SECTIONS[pile]}`,
  order: ({ unit }, { who }) => `activer ${who(unit)}`,
  'order-on-the-move': ({ unit }, { who }) => `activer ${who(unit)} pour un simple déplacement`,
  'end-orders': () => 'terminer les activations',
  move: ({ unit, to }, { who, towards }) => `déplacer ${who(unit)} ${towards(to)}`,
  'end-moves': () => 'terminer les déplacements',
  attack: ({ unit, target }, { who }) => `attaquer ${who(target)} avec ${who(unit)}`,
  'end-battles': () => 'terminer les combats',
  target: ({ target }, { who }) => `viser ${who(target)}`,
  'end-targets': () => 'ne plus désigner de cible',
  strike: ({ target }, { who }) => `frapper ${who(target)}`,
  ambush: () => `jouer ${CARDS.ambush}`,
  'battle-back': () => 'riposter',
  retreat: ({ to }, { towards }) => `battre en retraite ${towards(to)}`,
  hold: () => 'ne pas reculer davantage',
  'take-ground': () => 'faire une prise de terrain',
  'press-on': ({ unit, to }, { who, towards }) => `poursuivre ${towards(to)} avec ${who(unit)}`,
  decline: () => 'passer',
  'remove-wire': ({ unit }, { who }) => `retirer les barbelés avec ${who(unit)}`,
  'remove-road-block': ({ unit }, { who }) => `retirer le barrage routier avec ${who(unit)}`,
  'clear-mines': ({ unit }, { who }) => `déminer avec ${who(unit)}`,
  'seal-cave': ({ unit }, { who }) => `condamner la caverne avec ${who(unit)}`,
  'lay-smoke': ({ hex }, { on }) => `poser de la fumée ${on(hex)}`,
  exit: ({ unit }, { who }) => `quitter le plateau avec ${who(unit)}`,
  sabotage: ({ hex }, { on }) => `saboter le site ${on(hex)}`,
  'blow-bridge': ({ hex }, { on }) => `faire sauter le pont ${on(hex)}`,
  'leave-bridge': ({ to }, { towards }) => `quitter le pont ${towards(to)}`,
  drop: ({ hex }, { on }) => `larguer les parachutistes ${on(hex)}`,
  recover: ({ unit }, { who }) => `récupérer des figurines pour ${who(unit)}`,
  treat: ({ unit }, { who }) => `soigner ${who(unit)}`,
  join: ({ unit }, { who }) => `envoyer le commandant rejoindre ${who(unit)}`,
  sortie: (sortie, { who }) =>
    `faire une sortie avec ${'unit' in sortie ? who(sortie.unit) : `le ${AIRCRAFT_NAMES[sortie.model]}`}`,
  enter: ({ hex }, { on }) => `faire entrer l’avion ${on(hex)}`,
  'start-flight': ({ unit }, { who }) => `commencer le vol ${of(who(unit))}`,
  fly: ({ to }, { towards }) => `voler ${towards(to)}`,
  'end-flight': () => 'terminer le vol',
  land: () => 'atterrir',
  strafe: ({ hex, to }, { at }) =>
    hex === to ? `mitrailler ${at(hex)}` : `mitrailler depuis ${at(hex)} jusqu’à ${at(to)}`,
  interdict: () => 'mener une interdiction au sol',
  support: () => 'fournir un appui au sol',
  reconnoitre: () => 'faire une reconnaissance',
  rescue: ({ target }, { who }) => `secourir ${who(target)}`,
  kamikaze: () => 'lancer une attaque kamikaze',
  'pick-up': () => 'embarquer une unité',
  'set-down': ({ to }, { on }) => `déposer l’unité transportée ${on(to)}`,
  rise: ({ to }, { towards }) => `redécoller ${towards(to)}`,
  spot: ({ target }, { who }) => `repérer ${who(target)}`,
  'start-rush': ({ unit }, { who }) => `former une ruée avec ${who(unit)}`,
  'join-rush': ({ unit }, { who }) => `ajouter ${who(unit)} à la ruée`,
  'order-rush': () => 'activer la ruée',
  'move-rush': ({ unit, hexes, direction }, { who }) =>
    `avancer de ${counted(hexes, 'hexagone')} vers ${DIRECTIONS[direction]} avec la ruée ${of(who(unit))}`,
  'lose-gun': ({ unit }, { who }) => `retirer une pièce ${to(who(unit))}`,
  'lose-crew': ({ unit }, { who }) => `retirer un servant ${to(who(unit))}`,
  'set-up-mortars': ({ unit }, { who }) => `mettre en batterie ${who(unit)}`,
  freeze: ({ unit }, { who }) => `laisser le gel prendre une figurine ${to(who(unit))}`,
  transfer: ({ unit, other, figures }, { who }) =>
    `transférer ${counted(figures, 'figurine')} ${of(who(unit))} ${to(who(other))}`,
};
