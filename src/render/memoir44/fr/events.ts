import type { MoveKind } from '../../../memoir44/events.js';
import type { GameEvent, Position } from '../../../memoir44/index.js';
import { objectiveNotes, objectiveOf, spaced } from '../facts.js';
import type { Noun, Phrases, Table } from '../phrasebook.js';
import { effectText } from '../report.js';
import { playedCard } from './actions.js';
import { attacked, diceText, facesText } from './attack.js';
import { agreeing, counted, does, is, its } from './grammar.js';
import { SECTIONS, SIDES, army } from './names.js';
import { outcome } from './outcome.js';

const MOVES: Table<MoveKind, (unit: Noun) => string> = {
  move: (unit) => does(unit, 'se déplace'),
  retreat: (unit) => does(unit, 'retraite'),
  'take-ground': (unit) => `${does(unit, 'fait', 'font')} une prise de terrain`,
};

const OBJECTIVE_NOTES = {
  'by-default': 'par défaut',
  required: 'indispensable à la victoire',
  restricted: 'réservé à certaines unités',
};

function objectiveName(position: Position, index: number): string {
  const { sections, named, more } = objectiveOf(position, index);
  return sections
    ? `l’objectif consistant à dégager la section ${sections.map((section) => SECTIONS[section]).join(' ou ')}`
    : `l’objectif en ${named.join(', ')}${more > 0 ? ` et ${counted(more, 'autre hexagone', 'autres hexagones')}` : ''}`;
}

const terrainIs = (terrain: Noun, participle: string): string =>
  `${terrain.text} ${agreeing(terrain, participle)}`;

export const events: Phrases<GameEvent> = {
  'turn-started': ({ turn, side }) => `tour ${turn} : ${SIDES[side].text}`,
  'card-played': ({ side, card, as, section }, scene) =>
    `${does(army(side), 'joue')} ${playedCard(scene, card, as, section)}`,
  'card-drawn': ({ side, card }, scene) =>
    `${does(army(side), 'pioche')} ${card === 'hidden' ? 'une carte' : scene.card(card)}`,
  'card-discarded': ({ side, card }, scene) =>
    `${does(army(side), 'défausse')} ${scene.card(card)}`,
  'deck-rebuilt': () => 'la défausse est mélangée à la pioche',
  ordered: (event, { unit }) => is(unit(event.unit, event.hex), 'activé'),
  moved: (event, { unit, at, towards }) =>
    `${MOVES[event.how](unit(event.unit))} de ${at(event.from)} ${towards(event.to)}`,
  arrived: (event, { unit, on }) => `${does(unit(event.unit), 'arrive')} ${on(event.hex)}`,
  'left-board': (event, { unit }) => `${does(unit(event.unit, event.hex), 'quitte')} le plateau`,
  'attack-declared': ({ attacker, target, from, to }, { unit }) =>
    `${does(unit(attacker, from), 'attaque')} ${unit(target, to).text}`,
  'attack-lost': ({ attacker }, { unit }) =>
    `${does(unit(attacker), 'perd', 'perdent')} ${its(unit(attacker), 'son')} attaque`,
  attacked,
  rolled(event, { unit, lexicon }) {
    const purpose = spaced(lexicon.find('purposes', event.purpose, [event.rule]));
    const concerned = event.unit === null ? '' : ` (${unit(event.unit).text})`;
    const rolls = `${does(army(event.side), 'lance')} ${diceText(event.faces)}`;
    return rolls + purpose + concerned + facesText(event.faces);
  },
  'flags-ignored': (event, { unit }) =>
    `${does(unit(event.unit, event.hex), 'ignore')} ${counted(event.flags, 'drapeau', 'drapeaux')}`,
  'figures-lost'(event, { unit, lexicon }) {
    const loses = does(unit(event.unit, event.hex), 'perd', 'perdent');
    return `${loses} ${counted(event.figures, 'figurine')}${spaced(lexicon.find('causes', event.cause, [event.rule]))}`;
  },
  'figures-gained': (event, { unit }) =>
    `${does(unit(event.unit, event.hex), 'gagne')} ${counted(event.figures, 'figurine')}`,
  eliminated: (event, { unit }) => is(unit(event.unit, event.hex), 'éliminé'),
  'terrain-added': ({ kind, hex }, { lexicon, on }) =>
    `${terrainIs(lexicon.terrain(kind), 'placé')} ${on(hex)}`,
  'terrain-removed': ({ kind, hex }, { lexicon, on }) =>
    `${terrainIs(lexicon.terrain(kind), 'retiré')} ${on(hex)}`,
  'objective-changed': ({ holder, objective }, { position }) =>
    `${holder ? does(army(holder), 'tient', 'tiennent') : 'personne ne tient'} ${objectiveName(position, objective)}` +
    objectiveNotes(position, objective, holder)
      .map((note) => `, ${OBJECTIVE_NOTES[note]}`)
      .join(''),
  'medals-changed'({ side, change, medals }) {
    const changes = change < 0 ? does(army(side), 'perd', 'perdent') : does(army(side), 'gagne');
    return `${changes} ${counted(Math.abs(change), 'médaille')}, pour un total de ${medals}`;
  },
  'rule-applied': (event, scene) =>
    effectText(event, scene) ?? `une règle s’applique : ${event.effect}`,
  'game-ended': (event) => outcome(event.outcome),
};
