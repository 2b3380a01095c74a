import { quote } from '../../../core/suggest.js';
import type { Side } from '../../side.js';
import type { UnitClass, UnitType } from '../../unit-types.js';
import type { Front, HexName } from '../scenario.js';
import type { ImportWarning } from './warnings.js';

type Nothing = Record<never, never>;

/** Each thing that the reader can warn of, with its specifics. A `name` or a `key` is as the file wrote it. */
export interface Findings {
  'unknown-tile': { name: string };
  'unknown-tile-behaviour': { name: string; behaviour: string };
  'unknown-unit': { name: string; type: UnitType };
  'unusable-badge': { name: string; badge: string; isKnown: boolean };
  'unusable-unit-behaviour': { name: string; behaviour: string; isKnown: boolean };
  'unknown-tag': { name: string; behaviour?: string };
  'unknown-tag-behaviour': { behaviour: string };
  'unknown-option': { key: string };
  'unknown-victory-condition': { key: string };
  'unknown-key': { key: string; holder: Holder; name?: string };
  'unknown-key-off-board': { key: string; row: number; col: number };
  'battle-star': Nothing;
  'rule-in-prose': { quote: string };
  'overlord-not-played': Nothing;
  'no-first-player': Nothing;
  'no-drop-turn': { turn: number };
  'no-minefield-side': { hasMedal: boolean };
  'no-demolition-side': { hexes: readonly HexName[] };
  'no-unit-for-trait': { trait: 'camouflaged' | 'landingCraft' };
  'incomplete-breakthrough': { side: Side; key: string };
  'incomplete-supply-train': { key: string };
  'no-car': { type: UnitType };
  'several-cars': { type: UnitType; hex: HexName };
  'unusable-value': { key: string; value: unknown };
  'wrong-class': {
    arrival: 'breakthrough' | 'supply-train';
    classes: readonly UnitClass[];
    type: UnitType;
  };
  'wrong-drop-count': { written: number; listed: number };
  'no-bridge': Nothing;
  'text-too-long': { text: 'name' | 'briefing' | 'label'; most: number };
  'label-off-board': { row: number; col: number };
  'given-twice': { pieces: 'units' | 'tiles' };
  'second-unit': { type: UnitType };
  'wrong-front': { written: Front; used: Front };
  'default-date': { date: string };
  'wrong-nation': { side: Side; written: string; used?: string };
  'unnamed-commonwealth': Nothing;
  'guessed-unit-side': { type: UnitType; side: Side };
  'guessed-headquarters-side': { side: Side };
  'guessed-exit-side': { side: Side };
  'too-few-hexes': { needed: number; listed: number };
  'no-exit': Nothing;
}

/** One of `Table`'s entries, with its `kind`. */
export type OneOf<Table> = {
  [Kind in keyof Table]: Readonly<{ kind: Kind } & Table[Kind]>;
}[keyof Table];

export type Finding = OneOf<Findings>;

/** The objects of a file that may hold an unknown key. Those that end in a space come before a name. */
const HOLDERS = {
  file: 'the file',
  key: '',
  hex: 'the hex',
  tile: 'the tile ',
  properties: "a tile's properties",
  unit: 'the unit ',
  tag: 'the tag ',
  medal: 'a medal',
  label: 'a label',
  option: 'the option ',
  'air-drop': 'the air drop',
  demolition: 'the blowing of bridges',
  'standard-victory': 'the standard victory',
  'sudden-death': 'a sudden death',
};
export type Holder = keyof typeof HOLDERS;

const TRAITS = { camouflaged: 'camouflage', landingCraft: 'landing craft' };
const ARRIVALS = { breakthrough: 'An armour breakthrough', 'supply-train': 'A supply train' };
const TEXTS = { name: 'The name', briefing: 'The briefing', label: 'A label' };

const IGNORED = 'is not known, so it is ignored';
const LEFT_OUT = 'is not known, so it is left out';

const unusableMark = (what: string, mark: string, unit: string, isKnown: boolean): string =>
  `The ${what} ${quote(mark)} of the unit ${quote(unit)} ${isKnown ? 'does not fit it, so it is ignored' : IGNORED}`;

type Wording<Specifics> = readonly [ImportWarning['code'], (found: Specifics) => string];

/** The code and the message of each. `hexfront/render` has the French. */
const WORDINGS: { readonly [Kind in keyof Findings]: Wording<Findings[Kind]> } = {
  'unknown-tile': ['unknown-tile', ({ name }) => `The tile ${quote(name)} ${LEFT_OUT}`],
  'unknown-tile-behaviour': [
    'unknown-behaviour',
    ({ name, behaviour }) =>
      `The behaviour ${quote(behaviour)} of the tile ${quote(name)} ${IGNORED}`,
  ],
  'unknown-unit': [
    'unknown-unit',
    ({ name, type }) => `The unit ${quote(name)} is not known, so it plays as ${type}`,
  ],
  'unusable-badge': [
    'unknown-badge',
    ({ name, badge, isKnown }) => unusableMark('badge', badge, name, isKnown),
  ],
  'unusable-unit-behaviour': [
    'unknown-behaviour',
    ({ name, behaviour, isKnown }) => unusableMark('behaviour', behaviour, name, isKnown),
  ],
  'unknown-tag': [
    'unknown-tag',
    ({ name, behaviour }) =>
      `The tag ${quote(name)}${behaviour ? ` (${quote(behaviour)})` : ''} ${LEFT_OUT}`,
  ],
  'unknown-tag-behaviour': [
    'unknown-behaviour',
    ({ behaviour }) => `The behaviour ${quote(behaviour)} of a tag ${IGNORED}`,
  ],
  'unknown-option': ['unknown-option', ({ key }) => `The option ${quote(key)} ${IGNORED}`],
  'unknown-victory-condition': [
    'unknown-option',
    ({ key }) => `The victory condition ${quote(key)} ${IGNORED}`,
  ],
  'unknown-key': [
    'unknown-key',
    ({ key, holder, name }) =>
      `The key ${quote(key)} of ${HOLDERS[holder]}${name === undefined ? '' : quote(name)} ${IGNORED}`,
  ],
  'unknown-key-off-board': [
    'unknown-key',
    ({ key, row, col }) =>
      `The key ${quote(key)} of the entry at row ${row}, col ${col} ${IGNORED}`,
  ],
  'battle-star': [
    'missing-rules',
    () => 'Only the briefing says what a battle star means, so it is left out',
  ],
  'rule-in-prose': [
    'rules-in-prose',
    (found) => `The prose has a rule that is not played: "${found.quote}"`,
  ],
  'overlord-not-played': [
    'overlord',
    () => 'Without specialRules.overlord, each side is one player, with one card a turn',
  ],
  'no-first-player': [
    'missing-value',
    () => 'The file does not say who starts, so the bottom player does',
  ],
  'no-drop-turn': [
    'missing-value',
    ({ turn }) =>
      `The file does not say when the later air drop is made, so it is in its side's turn ${turn}`,
  ],
  'no-minefield-side': [
    'missing-value',
    ({ hasMedal }) =>
      `A minefield has no side, so it attacks both sides${hasMedal ? ', and its decoy gives no medal' : ''}`,
  ],
  'no-demolition-side': [
    'missing-value',
    ({ hexes }) =>
      `No option says who may blow the bridges marked on ${hexes.join(', ')}, so nobody may`,
  ],
  'no-unit-for-trait': [
    'missing-value',
    ({ trait }) => `The hex has no unit for its ${TRAITS[trait]}, which is left out`,
  ],
  'incomplete-breakthrough': [
    'missing-value',
    ({ side, key }) =>
      `The armour breakthrough of the ${side} has no ${quote(key)}, so it brings no units`,
  ],
  'incomplete-supply-train': [
    'missing-value',
    ({ key }) => `The supply train has no ${quote(key)}, so it brings no units`,
  ],
  'no-car': [
    'missing-value',
    ({ type }) => `The board has no ${quote(type)}, so its passengers are left out`,
  ],
  'several-cars': [
    'missing-value',
    ({ type, hex }) =>
      `The file does not say which ${quote(type)} has the passengers, so that on ${hex} does`,
  ],
  'unusable-value': [
    'unusable-value',
    ({ key, value }) => `${quote(key)} cannot be ${quote(value)}, so it is ignored`,
  ],
  'wrong-class': [
    'unusable-value',
    ({ arrival, classes, type }) =>
      `${ARRIVALS[arrival]} brings only ${classes.join(' or ')}, so its ${type} is left out`,
  ],
  'wrong-drop-count': [
    'unusable-value',
    ({ written, listed }) => `"nbr_drops" is ${written}, but the ${listed} listed are kept`,
  ],
  'no-bridge': ['unusable-value', () => 'There is no bridge to blow, so that option is ignored'],
  'text-too-long': [
    'unusable-value',
    ({ text, most }) => `${TEXTS[text]} is longer than ${most} characters, so it is cut short`,
  ],
  'label-off-board': [
    'unusable-value',
    ({ row, col }) => `The label at row ${row}, col ${col} is off the board, so it is left out`,
  ],
  'given-twice': [
    'conflicting-hex',
    ({ pieces }) => `The hex is given two different ${pieces}, so the later is kept`,
  ],
  'second-unit': [
    'conflicting-hex',
    ({ type }) => `The hex has another unit, so its ${type} is left out`,
  ],
  'wrong-front': [
    'contradiction',
    ({ written, used }) =>
      `The file says ${written} front, but its figures are those of the ${used}, which is used`,
  ],
  'default-date': [
    'contradiction',
    ({ date }) =>
      `The date is the editor's default, ${date}, but the board is the winter one, so the date is left out: give the option "date"`,
  ],
  'wrong-nation': [
    'contradiction',
    ({ side, written, used }) =>
      `The file makes the ${side} "${written}", which does not fit their side or figures, so ${used ? `they are "${used}"` : 'that is ignored'}`,
  ],
  'unnamed-commonwealth': [
    'contradiction',
    () =>
      "British figures switch on the Commonwealth's command rule, which the prose does not name. " +
      'To play without it, import with {"specialRules":{"commonwealth":null}}',
  ],
  'guessed-unit-side': [
    'guessed-side',
    ({ type, side }) =>
      `The file does not say whose ${type} this is, so it is given to the ${side}`,
  ],
  'guessed-headquarters-side': [
    'guessed-side',
    ({ side }) => `A headquarters has no owner, so it is given to the ${side}`,
  ],
  'guessed-exit-side': [
    'guessed-side',
    ({ side }) => `An exit has no side, so it is taken to be for the ${side}`,
  ],
  'too-few-hexes': [
    'impossible-objective',
    ({ needed, listed }) =>
      `An objective needs ${needed} hexes but lists only ${listed}, so it is left out`,
  ],
  'no-exit': [
    'impossible-objective',
    () => 'Units must leave the board, but their side has no exit, so that is ignored',
  ],
};

export function warningOf(detail: Finding, hex?: HexName): ImportWarning {
  const [code, wording] = WORDINGS[detail.kind];
  // Each wording takes the finding of its own kind, which the compiler cannot follow through a key.
  const message = wording(detail as never);
  return hex === undefined ? { code, message, detail } : { code, message, hex, detail };
}
