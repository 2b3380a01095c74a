import type { MoveKind } from '../../../memoir44/events.js';
import type { GameEvent, Position, TerrainKind } from '../../../memoir44/index.js';
import type { LossCause, RollPurpose } from '../vocabulary.js';
import { findIn } from '../../words/look-up.js';
import { objectiveOf } from '../facts.js';
import type { Phrases, Table } from '../phrasebook.js';
import { playedCard } from './actions.js';
import { attacked, diceText, facesText } from './attack.js';
import { ruleApplied } from './effects.js';
import { agreeing, counted, does, is, its, type Noun } from './grammar.js';
import { CARDS, SECTIONS, SIDES } from './names.js';
import { outcome } from './outcome.js';
import { army, type Scene } from './scene.js';
import { TERRAIN } from './terrain.js';

const MOVES: Table<MoveKind, (unit: Noun) => string> = {
  move: (unit) => does(unit, 'se déplace'),
  retreat: (unit) => `${does(unit, 'bat', 'battent')} en retraite`,
  'take-ground': (unit) => `${does(unit, 'fait', 'font')} une prise de terrain`,
};

const PURPOSES: Table<RollPurpose> = {
  'air-check': ' pour un test aérien',
  bombing: ' pour le bombardement',
  breakdown: ' pour un test de panne',
  'confirm-hits': ' pour confirmer les touches',
  'confirm-kill': ' pour homologuer la victoire aérienne',
  demolition: ' pour faire sauter un pont',
  frost: ' pour le gel',
  ice: ' pour éprouver la glace',
  'leader-fate': ' pour décider du sort du commandant ennemi',
  'medics-and-mechanics': ` pour ${CARDS['medics-and-mechanics']}`,
  recovery: ' pour récupérer des figurines',
  sabotage: ' pour un sabotage',
  'seal-cave': ' pour condamner une caverne',
  'their-finest-hour': ` pour ${CARDS['their-finest-hour']}`,
  visibility: ' pour la visibilité',
};

const CAUSES: Table<LossCause> = {
  'air-check': ' lors d’un test aérien',
  bombing: ' sous les bombes',
  demolition: ' dans l’explosion du pont',
  frost: ' à cause du gel',
  hit: '',
  ice: ' sous la glace',
  kamikaze: ' dans une attaque kamikaze',
  retreat: ' faute de pouvoir battre en retraite',
  'train-wreck': ' dans la destruction du train',
  transfer: ' lors d’un transfert',
};

function objectiveName(position: Position, index: number): string {
  const { sections, named, more } = objectiveOf(position, index);
  return sections
    ? `l’objectif consistant à dégager la section ${sections.map((section) => SECTIONS[section]).join(' ou ')}`
    : `l’objectif en ${named.join(', ')}${more > 0 ? ` et ${counted(more, 'autre hexagone', 'autres hexagones')}` : ''}`;
}

const terrainIs = (kind: TerrainKind, participle: string): string =>
  `${TERRAIN[kind].text} ${agreeing(TERRAIN[kind], participle)}`;

// The purpose or cause of a user's rule is its id, which the credit gives already.
export const events: Phrases<GameEvent, Scene> = {
  'turn-started': ({ turn, side }) => `tour ${turn} : ${SIDES[side].text}`,
  'card-played': ({ side, card, as, section }) =>
    `${does(army(side), 'joue')} ${playedCard(card, as, section)}`,
  'card-drawn': ({ side, card }) =>
    `${does(army(side), 'pioche')} ${card === 'hidden' ? 'une carte' : CARDS[card]}`,
  'card-discarded': ({ side, card }) => `${does(army(side), 'défausse')} ${CARDS[card]}`,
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
  rolled(event, { unit }) {
    const purpose = findIn(PURPOSES, event.purpose) ?? '';
    const concerned = event.unit === null ? '' : ` (${unit(event.unit).text})`;
    const rolls = `${does(army(event.side), 'lance')} ${diceText(event.faces)}`;
    return rolls + purpose + concerned + facesText(event.faces);
  },
  'flags-ignored': (event, { unit }) =>
    `${does(unit(event.unit, event.hex), 'ignore')} ${counted(event.flags, 'drapeau', 'drapeaux')}`,
  'figures-lost'(event, { unit }) {
    const loses = does(unit(event.unit, event.hex), 'perd', 'perdent');
    return `${loses} ${counted(event.figures, 'figurine')}${findIn(CAUSES, event.cause) ?? ''}`;
  },
  'figures-gained': (event, { unit }) =>
    `${does(unit(event.unit, event.hex), 'gagne')} ${counted(event.figures, 'figurine')}`,
  eliminated: (event, { unit }) => is(unit(event.unit, event.hex), 'éliminé'),
  'terrain-added': ({ kind, hex }, { on }) => `${terrainIs(kind, 'placé')} ${on(hex)}`,
  'terrain-removed': ({ kind, hex }, { on }) => `${terrainIs(kind, 'retiré')} ${on(hex)}`,
  'objective-changed': ({ holder, objective }, { position }) =>
    `${holder ? does(army(holder), 'tient', 'tiennent') : 'personne ne tient'} ${objectiveName(position, objective)}`,
  'medals-changed'({ side, change, medals }) {
    const changes = change < 0 ? does(army(side), 'perd', 'perdent') : does(army(side), 'gagne');
    return `${changes} ${counted(Math.abs(change), 'médaille')}, pour un total de ${medals}`;
  },
  'rule-applied': ruleApplied,
  'game-ended': (event) => outcome(event.outcome),
};
