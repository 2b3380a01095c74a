import type { GameTypes } from 'hexfront';
import type { Highlight } from 'hexfront/render';
import type { Kit, Odds } from './kit.js';

/** A legal action, and the places that are clicked to choose it. */
export interface Choice {
  readonly action: GameTypes['action'];
  readonly places: readonly number[];
  readonly odds: readonly Odds[];
}

export const choicesIn = (kit: Kit, view: GameTypes['view']): Choice[] =>
  kit.game.legalActions(view).map((action) => ({
    action,
    places: [...new Set(kit.placesOf(view, action))],
    odds: kit.odds(view, action),
  }));

/** What a player expects of a click on a mark. Any other action is named before it is played. */
const PLAIN = [
  ...['order', 'move', 'retreat', 'press-on', 'enter', 'fly', 'drop', 'start-flight', 'join-rush'],
  ...[
    'deploy',
    'place-counter',
    'place-blank',
    'shift-counter',
    'activate',
    'withdraw',
    'fall-back',
    'bail-out',
  ],
];

export const isPlain = ({ action }: Choice): boolean => PLAIN.includes(action.type);

/** The choices that begin with the places clicked so far. */
export const following = (choices: readonly Choice[], clicked: readonly number[]): Choice[] =>
  choices.filter(({ places }) => clicked.every((place, i) => places[i] === place));

/** The choices that need no further click on the board. */
export const completed = (choices: readonly Choice[], clicked: readonly number[]): Choice[] =>
  following(choices, clicked).filter(({ places }) => places.length === clicked.length);

/** If only one piece has anywhere to go, it is picked already. */
export function firstClicks(choices: readonly Choice[]): number[] {
  const starts = new Set(choices.flatMap(({ places }) => places.slice(0, 1)));
  return starts.size === 1 && choices.some(({ places }) => places.length > 1) ? [...starts] : [];
}

/** The clicks after one more: it goes on from the piece picked if it can, and else starts afresh. */
export function withClick(
  choices: readonly Choice[],
  clicked: readonly number[],
  place: number,
): number[] {
  const tries = [[...clicked.slice(0, 1), place], [place]];
  return tries.find((clicks) => following(choices, clicks).length > 0) ?? firstClicks(choices);
}

/** What is picked, and what can be clicked next. */
export function highlightsOf(choices: readonly Choice[], clicked: readonly number[]): Highlight[] {
  const marks = new Map<number, Highlight>();
  const offer = ({ action, places, odds }: Choice, step: number): void => {
    const at = places[step];
    if (at === undefined) return;
    const isLast = step === places.length - 1;
    const attack = isLast ? odds.find((one) => one.at === at) : undefined;
    if (attack) marks.set(at, { at, kind: 'target', label: attack.badge });
    else marks.set(at, { at, kind: isLast && 'to' in action ? 'move' : 'choice' });
  };
  for (const choice of choices) offer(choice, 0);
  if (clicked.length > 0)
    for (const choice of following(choices, clicked.slice(0, 1))) offer(choice, 1);
  for (const at of clicked) marks.set(at, { at, kind: 'selected' });
  return [...marks.values()];
}
