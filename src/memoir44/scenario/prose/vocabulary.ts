import { SIDES, type Side } from '../../side.js';
import type { Scenario } from '../scenario.js';

// Every pattern here is for folded text, in English and French.

/** A pattern of whole words. A part may be the source of another pattern. */
export const words = (...parts: readonly (string | RegExp)[]): RegExp =>
  new RegExp(
    `\\b(?:${parts.map((part) => (typeof part === 'string' ? part : part.source)).join('')})\\b`,
  );

export const everywhere = (pattern: RegExp): RegExp => new RegExp(pattern.source, 'g');

export const without = (text: string, pattern: RegExp): string =>
  text.replace(everywhere(pattern), ' ').replace(/ +/g, ' ').trim();

export const DENIAL = words(
  'not|no|never|cannot|neither|nor|none|without|ignored?|(?:is|are|turned|switched) off|suspended|disabled|ne|n|pas|ni|sans|aucune?|jamais|ignorez',
);
export const CHOICE = words('optional(?:ly)?|option|variant|facultati\\w+|optionnel\\w*|variante');
export const CONDITION = words(
  'if|unless|until|when|whenever|once|after|before|while|should|provided|as (?:long|soon) as|in case|',
  'si|s ils?|lorsqu\\w*|quand|tant qu\\w*|des qu\\w*|jusqu\\w*|apres|avant|une fois',
);
const LIMIT = words(
  'except|excepting|only|during|turns?|rounds?|flanks?|per game|single|starting|flancs?|sauf|seule?s?|seulement|uniquement|pendant|durant|tours?',
);

/** Words after which a stock phrase may not mean what it usually does. */
export const HEDGE = words(DENIAL, '|', CHOICE, '|', CONDITION, '|', LIMIT);

/** Words that state a rule, wherever they stand. */
export const RULING = words(
  'may|must|can|cannot|rolls?|dice|die|loses?|gains?|costs?|ignores?|peut|peuvent|doit|doivent|lance\\w*|perd\\w*',
);

export const IN_EFFECT = words(
  'in (?:effect|force|play|use)|appl(?:y|ies|icable)|used?|uses|using|active|play(?:ed)? with|benefits? from|subject to|',
  'en vigueur|en application|en jeu|appliqu\\w+|applicables?|utilis\\w+|effecti\\w+|actives?|beneficie\\w*',
);

const NUMBER_WORDS = [
  'one|un|une',
  'two|deux',
  'three|trois',
  'four|quatre',
  'five|cinq',
  'six',
  'seven|sept',
  'eight|huit',
  'nine|neuf',
  'ten|dix',
];

/** Captures a number, in digits or in letters. */
export const NUMBER = `(\\d{1,2}|${NUMBER_WORDS.join('|')})`;

export const numberOf = (text = ''): number =>
  NUMBER_WORDS.findIndex((names) => names.split('|').includes(text)) + 1 || Number(text);

const SIDE_NAMES: Readonly<Record<Side, RegExp>> = {
  allies: words('allied|allies|alliee?s?'),
  axis: words('axis|axe'),
};

/** Each nation's code, its usual side, and its names. */
const NATIONS: readonly (readonly [string, Side, RegExp])[] = [
  ['de', 'axis', words('germans?|germany|allemande?s?|allemagne')],
  ['jp', 'axis', words('japanese|japan|japonaise?s?')],
  ['it', 'axis', words('italians?|italy|italien(?:ne)?s?')],
  ['ro', 'axis', words('romanians?|roumaine?s?')],
  ['fi', 'axis', words('finnish|finns|finlandaise?s?')],
  ['us', 'allies', words('us|americans?|marines?|united states|americaine?s?')],
  ['gb', 'allies', words('british|britain|britanniques?|anglaise?s?')],
  ['ru', 'allies', words('russians?|soviets?|russes?|sovietiques?')],
  ['fr', 'allies', words('french|francaise?s?')],
  ['ca', 'allies', words('canadians?|canadien(?:ne)?s?')],
  ['pl', 'allies', words('polish|polonaise?s?')],
];

/** Any name of a side, without a capture. */
export const SIDE = `(?:${[...Object.values(SIDE_NAMES), ...NATIONS.map(([, , name]) => name)]
  .map(({ source }) => source)
  .join('|')})`;

export const BOTH_SIDES = words(
  '(?:both|either|each|the two) (?:sides?|players?|camps?)|(?:les |aux |des )?deux (?:camps|joueurs)|chaque (?:camp|joueur)',
);

/** The side that a nation fights on in this scenario. */
export const sideOfNation = ({ sides }: Scenario, nation: string, usual: Side): Side =>
  sides[usual].nation === nation
    ? usual
    : (SIDES.find((side) => sides[side].nation === nation) ?? usual);

/** The sides that a text names, in the order of their first mention. */
export function sidesIn(text: string, scenario: Scenario): Side[] {
  const mentions = [
    ...SIDES.map((side) => ({ side, at: text.search(SIDE_NAMES[side]) })),
    ...NATIONS.map(([nation, usual, name]) => ({
      side: sideOfNation(scenario, nation, usual),
      at: text.search(name),
    })),
  ].filter(({ at }) => at >= 0);
  const named = mentions.sort((a, b) => a.at - b.at).map(({ side }) => side);
  return [...new Set(BOTH_SIDES.test(text) ? [...named, ...SIDES] : named)];
}

/** The side that a text names, if it names just one. */
export function soleSide(text: string, scenario: Scenario): Side | undefined {
  const sides = sidesIn(text, scenario);
  return sides.length === 1 ? sides[0] : undefined;
}

const DECKS: Readonly<Record<string, string>> = {
  action: 'actions',
  nation: 'nations',
  troop: 'troops',
  troupe: 'troops',
  terrain: 'terrain',
  swa: 'swas',
};

export const CITATION =
  /\b(action|nation|troop|troupe|terrain|swa)s? ?(?:cards? |n |no )?0*(\d{1,2})\b/;

/** The summary cards that a text cites, each as `actions 19`. */
export const cardsCited = (text: string): string[] =>
  [...text.matchAll(everywhere(CITATION))].map(([, deck, number]) => `${DECKS[deck!]} ${number}`);
