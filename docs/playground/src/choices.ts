import type { GameTypes } from 'hexfront';
import type { Highlight } from 'hexfront/render';
import type { FollowUp, Gesture, Kit, Odds } from './kit.js';

type Action = GameTypes['action'];

/** A legal action, and one way to choose it. */
export interface Choice extends Gesture {
  readonly action: Action;
  readonly odds: readonly Odds[];
  name(): string;
  /** What comes after the action, if this is a shortcut. */
  readonly followUp?: FollowUp;
}

/** What has been clicked towards a choice. */
export interface Clicks {
  readonly places: readonly number[];
  /** The cell under the last click, in a game that has cells. */
  readonly cell?: number | null;
}

export const NO_CLICKS: Clicks = { places: [] };

export const choicesIn = (kit: Kit, view: GameTypes['view'], actions: Action[]): Choice[] => [
  ...actions.flatMap((action) => {
    const odds = kit.odds(view, action);
    const name = (): string => kit.nameOf(view, action);
    return kit
      .gestures(view, action)
      .map((gesture) => ({ ...gesture, places: [...new Set(gesture.places)], action, odds, name }));
  }),
  ...(actions.length > 0 ? kit.shortcuts(view, actions) : []).map((one) => ({ ...one, odds: [] })),
];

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

const isPlain = ({ action, followUp }: Choice): boolean =>
  followUp !== undefined || PLAIN.includes(action.type);

const isSame = (a: Choice, b: Choice): boolean =>
  a.action === b.action && a.followUp === b.followUp;

/** The choices that begin with the places clicked so far. */
const following = (choices: readonly Choice[], clicked: readonly number[]): Choice[] =>
  choices.filter(({ places }) => clicked.every((place, i) => places[i] === place));

/** The choices that need no further click on the board. */
function completed(choices: readonly Choice[], clicks: Clicks): Choice[] {
  const all = following(choices, clicks.places).filter(
    ({ places }) => places.length === clicks.places.length,
  );
  const onCell = all.filter(({ cell }) => cell !== undefined && cell === clicks.cell);
  return onCell.length > 0 ? onCell : all;
}

/** The buttons: for what the clicks have reached, and then for what needs none, with attacks last. */
export function onOffer(choices: readonly Choice[], clicks: Clicks): Choice[] {
  const reached = reachedBy(choices, clicks);
  const others = completed(choices, NO_CLICKS)
    .filter((other) => !reached.some((one) => isSame(one, other)))
    .sort((a, b) => a.odds.length - b.odds.length);
  return [...reached, ...others];
}

/** The choices that some clicks on the board have led to. */
export const reachedBy = (choices: readonly Choice[], clicks: Clicks): Choice[] =>
  clicks.places.length > 0 ? completed(choices, clicks) : [];

/** The choices that some clicks complete, unless a further click could lead to another. */
function settled(choices: readonly Choice[], clicks: Clicks): Choice[] {
  const { length } = clicks.places;
  const goesOn = following(choices, clicks.places).some(({ places }) => places.length > length);
  return length > 0 && !goesOn ? completed(choices, clicks) : [];
}

/**
 * What a click plays. A plain choice with no rival goes at once. Anything else waits for a second
 * click, so that names and odds are seen first, and among rivals that click means the plain one.
 * `mustWait` holds back a plain choice too.
 */
export function played(
  choices: readonly Choice[],
  before: Clicks,
  now: Clicks,
  mustWait = false,
): Choice | null {
  const rivals = settled(choices, now);
  const [choice, another] = rivals.length > 1 ? rivals.filter(isPlain) : rivals;
  if (!choice || another) return null;
  const earlier = settled(choices, before);
  const isSecondClick = earlier.length === rivals.length && earlier.includes(choice);
  return isSecondClick || (rivals.length === 1 && isPlain(choice) && !mustWait) ? choice : null;
}

/** If only one piece has anywhere to go, it is picked already. */
export function firstClicks(choices: readonly Choice[]): Clicks {
  const starts = new Set(choices.flatMap(({ places }) => places.slice(0, 1)));
  const isPicked = starts.size === 1 && choices.some(({ places }) => places.length > 1);
  return isPicked ? { places: [...starts] } : NO_CLICKS;
}

/** The clicks after one more: it goes on from the piece picked if it can, and else starts afresh. */
export function withClick(
  choices: readonly Choice[],
  before: Clicks,
  place: number,
  cell: number | null,
): Clicks {
  // A cell counts whatever is drawn over it, such as a roof, which is another place.
  const aimed = choices.find((choice) => choice.cell === cell);
  if (aimed) return { places: aimed.places, cell };
  const tries = [[...before.places.slice(0, 1), place], [place]];
  const places = tries.find((one) => following(choices, one).length > 0);
  return places ? { places, cell } : firstClicks(choices);
}

/** What is picked, and what can be clicked next. */
export function highlightsOf(choices: readonly Choice[], clicks: Clicks): Highlight[] {
  const marks = new Map<number, Highlight>();
  const offer = ({ action, places, odds, arrivals }: Choice, step: number): void => {
    const at = places[step];
    if (at === undefined) return;
    const isLast = step === places.length - 1;
    const attack = isLast ? odds.find((one) => one.at === at) : undefined;
    if (attack) marks.set(at, { at, kind: 'target', label: attack.badge });
    else if (isLast && ('to' in action || arrivals)) marks.set(at, { at, kind: 'move' });
    else if (!marks.has(at)) marks.set(at, { at, kind: 'choice' });
  };
  for (const choice of choices) offer(choice, 0);
  if (clicks.places.length > 0)
    for (const choice of following(choices, clicks.places.slice(0, 1))) offer(choice, 1);
  const picked = settled(choices, clicks)[0]?.arrivals ?? clicks.places;
  for (const at of picked) marks.delete(at);
  return [...marks.values(), ...picked.map((at): Highlight => ({ at, kind: 'selected' }))];
}
