import type { Side } from '../../../memoir44/index.js';
import type { ExportWarning, Losses } from '../../../memoir44/scenario/m44/export/warnings.js';
import type { Findings, Holder } from '../../../memoir44/scenario/m44/findings.js';
import type { ImportWarning } from '../../../memoir44/scenario/m44/warnings.js';
import type { UnitType } from '../../../memoir44/unit-types.js';
import { of, to } from '../../memoir44/fr/grammar.js';
import { army, UNITS } from '../../memoir44/fr/names.js';
import type { Table } from '../../memoir44/phrasebook.js';
import { findIn } from '../../words/look-up.js';
import { CLASSES, FRONTS } from '../terms.js';
import { COLON, quoted, shown } from './grammar.js';

/** What each code means, for a warning whose specifics cannot be put into French. */
export const WARNING_CAUSES: Table<(ImportWarning | ExportWarning)['code']> = {
  'unknown-tile': 'Une tuile est inconnue',
  'unknown-unit': 'Une unité est inconnue',
  'unknown-badge': 'Un badge est ignoré',
  'unknown-behaviour': 'Un comportement est ignoré',
  'unknown-tag': 'Un marqueur est inconnu',
  'unknown-option': 'Une option est inconnue',
  'unknown-key': 'Une clé est inconnue',
  'duplicate-key': 'Une clé est écrite deux fois',
  'missing-rules': 'Les règles d’un élément manquent',
  'rules-in-prose': 'Le texte contient une règle qui n’est pas jouée',
  overlord: 'Les règles Overlord ne sont pas jouées',
  'missing-value': 'Une valeur manque',
  'unusable-value': 'Une valeur est inutilisable',
  'conflicting-hex': 'Deux éléments se disputent un hexagone',
  contradiction: 'Le fichier se contredit',
  'guessed-side': 'Un camp a dû être deviné',
  'impossible-objective': 'Un objectif est impossible',
  'left-out': 'Une partie du scénario manque dans le fichier',
  changed: 'Le fichier se relit avec une autre valeur',
  added: 'Le fichier se relit avec un élément de plus',
  'original-lost': 'Une partie du fichier d’origine est perdue',
};

/** Each follows "la clé". Some come before a name. */
const HOLDERS: Table<Holder> = {
  file: 'du fichier',
  key: 'de',
  hex: 'de l’hexagone',
  tile: 'de la tuile',
  properties: 'des propriétés d’une tuile',
  unit: 'de l’unité',
  tag: 'du marqueur',
  medal: 'd’une médaille',
  label: 'd’un nom de lieu',
  option: 'de l’option',
  'air-drop': 'du parachutage',
  demolition: 'de la destruction de ponts',
  'standard-victory': 'de la victoire ordinaire',
  'sudden-death': 'd’une mort subite',
};

const TRAITS = {
  camouflaged: `son camouflage${COLON} celui-ci est omis`,
  landingCraft: `sa barge de débarquement${COLON} celle-ci est omise`,
};
const ARRIVALS = {
  breakthrough: 'Une percée de blindés',
  'supply-train': 'Un train de ravitaillement',
};
const TEXTS = { name: 'Le nom', briefing: 'Le briefing', label: 'Un nom de lieu' };
const PIECES = { units: 'unités', tiles: 'tuiles' };

const HE_IS_IGNORED = `est inconnu${COLON} il est ignoré`;
const SHE_IS_IGNORED = `est inconnue${COLON} elle est ignorée`;

const unit = (type: UnitType): string => quoted(findIn(UNITS, type)?.text ?? type);
const toSide = (side: Side): string => to(army(side).text);
const at = (row: number, col: number): string => `ligne ${row}, colonne ${col}`;

const unusableMark = (what: string, mark: string, name: string, isKnown: boolean): string =>
  `Le ${what} ${shown(mark)} de l’unité ${shown(name)} ${isKnown ? `ne lui convient pas${COLON} il est ignoré` : HE_IS_IGNORED}`;

type Phrases<Table> = { readonly [Kind in keyof Table]: (specifics: Table[Kind]) => string };

export const FINDINGS: Phrases<Findings> = {
  'unknown-tile': ({ name }) => `La tuile ${shown(name)} est inconnue${COLON} elle est omise`,
  'unknown-tile-behaviour': ({ name, behaviour }) =>
    `Le comportement ${shown(behaviour)} de la tuile ${shown(name)} ${HE_IS_IGNORED}`,
  'unknown-unit': ({ name, type }) =>
    `L’unité ${shown(name)} est inconnue${COLON} elle est jouée comme ${unit(type)}`,
  'unusable-badge': ({ name, badge, isKnown }) => unusableMark('badge', badge, name, isKnown),
  'unusable-unit-behaviour': ({ name, behaviour, isKnown }) =>
    unusableMark('comportement', behaviour, name, isKnown),
  'unknown-tag': ({ name, behaviour }) =>
    `Le marqueur ${shown(name)}${behaviour ? ` (${shown(behaviour)})` : ''} est inconnu${COLON} il est omis`,
  'unknown-tag-behaviour': ({ behaviour }) =>
    `Le comportement ${shown(behaviour)} d’un marqueur ${HE_IS_IGNORED}`,
  'unknown-option': ({ key }) => `L’option ${shown(key)} ${SHE_IS_IGNORED}`,
  'unknown-victory-condition': ({ key }) =>
    `La condition de victoire ${shown(key)} ${SHE_IS_IGNORED}`,
  'unknown-key': ({ key, holder, name }) =>
    `La clé ${shown(key)} ${HOLDERS[holder]}${name === undefined ? '' : ` ${shown(name)}`} ${SHE_IS_IGNORED}`,
  'unknown-key-off-board': ({ key, row, col }) =>
    `La clé ${shown(key)} de l’entrée située ${at(row, col)} ${SHE_IS_IGNORED}`,
  'battle-star': () =>
    `Seul le briefing dit ce que signifie une étoile de bataille${COLON} elle est omise`,
  'rule-in-prose': ({ quote }) => `${WARNING_CAUSES['rules-in-prose']}${COLON} ${quoted(quote)}`,
  'overlord-not-played': () =>
    'Sans specialRules.overlord, chaque camp n’a qu’un joueur, qui joue une carte par tour',
  'no-first-player': () => `Le fichier ne dit pas qui commence${COLON} ce sera le joueur du bas`,
  'no-drop-turn': ({ turn }) =>
    `Le fichier ne dit pas quand a lieu le second parachutage${COLON} ce sera au tour ${turn} de son camp`,
  'no-minefield-side': ({ hasMedal }) =>
    `Un champ de mines n’a pas de camp${COLON} il attaque les deux camps${hasMedal ? ', et son leurre ne donne pas de médaille' : ''}`,
  'no-demolition-side': ({ hexes }) =>
    `Aucune option ne dit qui peut faire sauter les ponts marqués en ${hexes.join(', ')}${COLON} personne ne le peut`,
  'no-unit-for-trait': ({ trait }) => `L’hexagone n’a pas d’unité pour ${TRAITS[trait]}`,
  'incomplete-breakthrough': ({ side, key }) =>
    `La percée de blindés ${of(army(side).text)} n’a pas de clé ${shown(key)}${COLON} elle n’amène aucune unité`,
  'incomplete-supply-train': ({ key }) =>
    `Le train de ravitaillement n’a pas de clé ${shown(key)}${COLON} il n’amène aucune unité`,
  'no-car': ({ type }) => `Le plateau n’a pas de ${unit(type)}${COLON} ses passagers sont omis`,
  'several-cars': ({ type, hex }) =>
    `Le fichier ne dit pas quel ${unit(type)} transporte les passagers${COLON} ce sera celui qui est en ${hex}`,
  'unusable-value': ({ key, value }) =>
    `La clé ${shown(key)} ne peut pas valoir ${shown(value)}${COLON} elle est ignorée`,
  'wrong-class': ({ arrival, classes, type }) =>
    `${ARRIVALS[arrival]} n’amène que des unités de classe ${classes.map((one) => CLASSES[one].fr).join(' ou ')}${COLON} son unité ${unit(type)} est omise`,
  'wrong-drop-count': ({ written, listed }) =>
    `La clé ${quoted('nbr_drops')} vaut ${written}, mais la liste des parachutages en compte ${listed}${COLON} c’est la liste qui est retenue`,
  'no-bridge': () => `Il n’y a aucun pont à faire sauter${COLON} cette option est ignorée`,
  'text-too-long': ({ text, most }) =>
    `${TEXTS[text]} dépasse ${most} caractères${COLON} il est tronqué`,
  'label-off-board': ({ row, col }) =>
    `Le nom de lieu situé ${at(row, col)} est hors du plateau${COLON} il est omis`,
  'given-twice': ({ pieces }) =>
    `L’hexagone reçoit deux ${PIECES[pieces]} différentes${COLON} la dernière est retenue`,
  'second-unit': ({ type }) =>
    `L’hexagone a déjà une unité${COLON} son unité ${unit(type)} est omise`,
  'wrong-front': ({ written, used }) =>
    `Le fichier indique le ${FRONTS[written].fr}, mais ses figurines sont celles du ${FRONTS[used].fr}, qui est retenu`,
  'default-date': ({ date }) =>
    `La date, ${date}, est celle que l’éditeur met par défaut, mais le plateau est celui d’hiver${COLON} elle est omise. Donnez l’option ${quoted('date')}`,
  'wrong-nation': ({ side, written, used }) =>
    `Le fichier donne ${toSide(side)} la nation ${quoted(written)}, qui ne correspond pas au camp ou à ses figurines${COLON} ${used ? `la nation ${quoted(used)} est retenue` : 'elle est ignorée'}`,
  'unnamed-commonwealth': () =>
    'Les figurines britanniques mettent en jeu la règle de commandement du BCF, que le texte ne cite pas. ' +
    'Pour jouer sans elle, importez avec {"specialRules":{"commonwealth":null}}',
  'guessed-unit-side': ({ type, side }) =>
    `Le fichier ne dit pas à qui est l’unité ${unit(type)}${COLON} elle est donnée ${toSide(side)}`,
  'guessed-headquarters-side': ({ side }) =>
    `Un quartier général n’a pas de propriétaire${COLON} il est donné ${toSide(side)}`,
  'guessed-exit-side': ({ side }) =>
    `Une sortie n’a pas de camp${COLON} elle est attribuée ${toSide(side)}`,
  'too-few-hexes': ({ needed, listed }) =>
    `Un objectif demande ${needed} hexagones mais n’en cite que ${listed}${COLON} il est omis`,
  'no-exit': () =>
    `Des unités doivent quitter le plateau, mais leur camp n’a pas de sortie${COLON} cette condition est ignorée`,
};

export const LOSSES: Phrases<Losses> = {
  'left-out': ({ given }) =>
    `Le fichier ne peut pas contenir ${given}${COLON} cette valeur est omise`,
  added: ({ back }) => `Le fichier se relit avec ${back}, que le scénario ne contient pas`,
  changed: ({ given, back }) =>
    `Le fichier ne peut pas contenir ${given}, et se relit avec ${back}`,
  'off-new-board': ({ count }) => `Entrées omises, car hors du nouveau plateau${COLON} ${count}`,
  'tile-replaced': ({ name }) =>
    `La tuile ${shown(name)}, qui n’est pas jouée, cède la place à une autre`,
};
