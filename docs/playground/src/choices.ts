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
    places: kit.placesOf(view, action),
    odds: kit.odds(view, action),
  }));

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
    // Opportunity fire is chosen by the block that fires, which is no target.
    if (isLast && odds.length > 0 && !('block' in action))
      marks.set(at, { at, kind: 'target', label: odds[0]!.badge });
    else marks.set(at, { at, kind: isLast && 'to' in action ? 'move' : 'choice' });
  };
  for (const choice of choices) offer(choice, 0);
  if (clicked.length > 0)
    for (const choice of following(choices, clicked.slice(0, 1))) offer(choice, 1);
  for (const at of clicked) marks.set(at, { at, kind: 'selected' });
  return [...marks.values()];
}
