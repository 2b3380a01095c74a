import {
  campaign,
  placeName,
  type BlockId,
  type GameEvent,
  type Modifier,
  type Position,
  type Side,
} from '../../../fulda/index.js';
import { total } from '../../../fulda/tactics/rules/duel-rolls.js';
import { NONE } from '../../../fulda/tactics/state.js';
import { capitalise } from '../../text.js';
import { cellName, endOf, entryOf, signed, wallOf, withMinus, type End } from '../names.js';
import { byRules, modifierName } from '../own-names.js';
import type { ByType, EventOf, Table } from '../phrases.js';
import { COLON, counted, quoted, SEMICOLON } from './grammar.js';
import {
  atPlace,
  blockName,
  blockType,
  BOOKLET_EVENTS,
  cardName,
  counterName,
  MODIFIERS,
  OF_THE_SIDE,
  SIDES,
  SUPPORTS,
  THE_SIDE,
  theForce,
  wallName,
  WEAPONS,
} from './names.js';

const ATTACKS: Table<EventOf<'attack-declared'>['mode']> = {
  light: `tire à ${WEAPONS.light} sur`,
  heavy: `tire à ${WEAPONS.heavy} sur`,
  assault: 'donne l’assaut en',
  charge: 'pose une charge en',
};

const TESTS: Table<EventOf<'test'>['test'], readonly [string, string, string]> = {
  withdraw: ['la rupture de contact', 'réussit', 'échoue'],
  rally: ['le ralliement', 'réussit', 'échoue'],
  work: ['les travaux', 'aboutissent', 'échouent'],
  scout: ['la reconnaissance', 'réussit', 'échoue'],
  explosion: ['l’explosion redoutée', 'se produit', 'ne se produit pas'],
  entry: ['l’impulsion retardée', 'peut entrer en jeu', 'se fait toujours attendre'],
  drift: ['l’appui demandé', 'tombe au but', 'dévie'],
};

/** Each is singular. */
const EFFECTS: Table<EventOf<'effect-test'>['effect']> = {
  lane: 'un tir perdu',
  blast: 'le souffle',
  wreck: 'l’explosion du véhicule',
  toxic: 'le nuage toxique',
  ied: 'l’IED/UXO',
  charge: 'la charge',
  mortar: 'le tir de mortier',
  artillery: 'le tir d’artillerie',
  'air-strike': 'la frappe aérienne',
};

const FATES: Table<EventOf<'counter'>['fate']> = {
  placed: 'est placé',
  revealed: 'est dévoilé',
  destroyed: 'est détruit',
  opened: 'est percé',
  exploded: 'explose',
  removed: 'est retiré',
};

const leaving = (from: End): string => (from ? ` de ${from}` : '');
const towards = (to: End): string => (to ? ` vers ${to}` : ' et disparaît');
const located = (place: End): string => (place ? ` en ${place}` : '');

const MOVES: Table<EventOf<'moved'>['how'], (from: End, to: End) => string> = {
  step: (from, to) => `se déplace${leaving(from)}${towards(to)}`,
  enter: (_, to) => `entre en jeu${located(to)}`,
  mount: (from) => `embarque dans un véhicule${from ? ` depuis ${from}` : ''}`,
  dismount: (_, to) => `débarque${located(to)}`,
  withdraw: (from, to) => `rompt le contact${leaving(from)}${towards(to)}`,
  'fall-back': (from, to) => `se replie${leaving(from)}${towards(to)}`,
  advance: (from, to) => `avance${leaving(from)}${towards(to)}`,
  'bail-out': (_, to) => `évacue son véhicule${towards(to)}`,
  'go-back': (from, to) =>
    `ne peut pas s’arrêter sur un bloc ami${located(from)} et revient ${to ? `en ${to}` : 'sur ses pas'}`,
  exfiltrate: (from) => `s’exfiltre par les souterrains${from ? ` depuis ${from}` : ''}`,
};

const actor = ({ side, block }: { side: Side; block: BlockId }, at: Position): string =>
  block === NONE ? `un bloc ${SIDES[side]} caché` : blockName(at, block);

function score(roll: number, terms: readonly Modifier[]): string {
  const parts = terms
    .filter(({ value }) => value !== 0)
    .map((term) => `${modifierName(MODIFIERS, term)} ${signed(term)}`);
  return `${withMinus(roll + total(terms))} (${[`dé ${roll}`, ...parts].join(', ')})`;
}

export const EVENTS: ByType<GameEvent> = {
  'turn-started': ({ turn }) => `tour ${turn}`,
  event({ side, roll, event }) {
    const [name, effect] = BOOKLET_EVENTS[event];
    return `${THE_SIDE[side]} obtient ${roll} au dé d’événement${COLON} ${name} (${effect})`;
  },
  'event-subject'({ event, subject }, at) {
    const name = campaign.events[event].subject === 'force' ? theForce : blockName;
    return `l’événement ${quoted(capitalise(BOOKLET_EVENTS[event][0]))} touche ${name(at, subject)}`;
  },
  'card-drawn': ({ side, card, rule }) =>
    `${THE_SIDE[side]} pioche ${cardName(card)}${byRules(rule)}`,
  'card-played': ({ side, card, rule }) =>
    `${THE_SIDE[side]} joue ${cardName(card)}${byRules(rule)}`,
  'rule-applied': ({ side, rule, what, value }) =>
    (what === 'step-cost'
      ? `ce pas coûte ${value} PM`
      : `${THE_SIDE[side]} dispose de ${counted(value, 'activation')}`) + byRules(rule),
  initiative: ({ side, roll }) =>
    roll === NONE
      ? `${THE_SIDE[side]} contre-attaque et prend l’initiative`
      : `${THE_SIDE[side]} a l’initiative (dé ${roll})`,
  'force-released': ({ side, force }, at) =>
    `${theForce(at, force)} (${SIDES[side]}) peut désormais entrer en jeu`,
  'impulse-begun': ({ side, force }, at) => `${THE_SIDE[side]} active ${theForce(at, force)}`,
  transferred: (event, at) => `${actor(event, at)} rejoint ${theForce(at, event.force)}`,
  passed: ({ side }) => `${THE_SIDE[side]} passe`,
  'impulse-ended': ({ side }) => `${THE_SIDE[side]} termine son impulsion`,
  activated: (event, at) => `${actor(event, at)} est activé`,
  moved: (event, at) =>
    `${actor(event, at)} ${MOVES[event.how](endOf(at, event.from), endOf(at, event.to))}`,
  revealed(event, at) {
    const entry = entryOf(at, event.block);
    const what = entry.role === 'dummy' ? 'c’est un leurre' : blockType(entry);
    return `${actor(event, at)} est dévoilé${atPlace(at, event.place)}${COLON} ${what}`;
  },
  hidden: (event, at) => `${actor(event, at)} est de nouveau caché${atPlace(at, event.place)}`,
  eliminated: (event, at) => `${actor(event, at)} est éliminé${atPlace(at, event.place)}`,
  'osl-changed'(event, at) {
    const levels = counted(Math.abs(event.change), 'niveau opérationnel', 'niveaux opérationnels');
    const [verb, result] = event.change < 0 ? ['perd', 'tombe'] : ['regagne', 'remonte'];
    return `${actor(event, at)}${atPlace(at, event.place)} ${verb} ${levels} et ${result} à ${event.osl}`;
  },
  'attack-declared': (event, at) =>
    `${actor(event, at)}${atPlace(at, event.from)} ${ATTACKS[event.mode]} ${placeName(at, event.to)}`,
  duel(duel, at) {
    const attack = `${blockName(at, duel.attacker)} obtient ${score(duel.attackRoll, duel.attack)}`;
    const defender = `${blockName(at, duel.defender)}${duel.answered ? '' : ', qui ne peut pas riposter,'}`;
    return `${attack}${SEMICOLON} ${defender} obtient ${score(duel.defenceRoll, duel.defence)}${byRules(duel.rules)}`;
  },
  'effect-test': ({ effect, hit, place, roll }, at) =>
    `${EFFECTS[effect]} ${hit ? 'touche' : 'reste sans effet'}${atPlace(at, place)} (dé ${roll})`,
  test({ test, place, passed, roll }, at) {
    const [what, passes, fails] = TESTS[test];
    return `${what}${atPlace(at, place)} ${passed ? passes : fails} (dé ${roll})`;
  },
  counter: ({ kind, fate, place }, at) =>
    `un ${counterName(kind)} ${FATES[fate]}${atPlace(at, place)}`,
  'counter-moved': ({ from, to }, at) =>
    `le pion en ${placeName(at, from)} passe en ${placeName(at, to)}`,
  'exit-revealed': ({ place, real }, at) =>
    `la sortie de souterrain${atPlace(at, place)} est ${real ? 'réelle' : 'factice'}`,
  breached: ({ link, from, to }, at) =>
    `une brèche est ouverte dans ${wallName(wallOf(at, from, link).isOuter)} entre ${placeName(at, from)} et ${placeName(at, to)}`,
  fortified: ({ place }, at) => `la position ${placeName(at, place)} est fortifiée`,
  'fortification-removed': ({ place }, at) =>
    `la position ${placeName(at, place)} n’est plus fortifiée`,
  'support-requested': ({ side, kind }) => `${THE_SIDE[side]} demande ${SUPPORTS[kind]}`,
  'support-cancelled': ({ side, kind }) =>
    `la demande ${OF_THE_SIDE[side]} pour ${SUPPORTS[kind]} est annulée`,
  'support-landed': ({ side, kind, cell }, at) =>
    `${SUPPORTS[kind]} ${OF_THE_SIDE[side]} s’abat sur ${cellName(at, cell)}`,
  'protected-building-hit': ({ cell }, at) =>
    `l’impact en ${cellName(at, cell)} est trop proche du bâtiment protégé`,
  'game-ended': ({ winner }) =>
    winner ? `${THE_SIDE[winner]} remporte la bataille` : 'la bataille se termine sans vainqueur',
};
