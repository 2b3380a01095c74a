import type { GameTypes } from 'hexfront';
import type { Highlight } from 'hexfront/render';
import {
  choicesIn,
  completed,
  firstClicks,
  highlightsOf,
  NO_CLICKS,
  played,
  withClick,
  type Choice,
  type Clicks,
} from './choices.js';
import { askFirst } from './confirm.js';
import { button, byId } from './dom.js';
import { dataNumber } from './kit.js';
import { label } from './labels.js';
import type { Match } from './match.js';
import { oddsPanel } from './odds-panel.js';

type Action = GameTypes['action'];

/** More marks than this would hide the map, so they are drawn faintly. */
const CROWD = 80;

const board = byId('board');
const everyAction = byId<HTMLDetailsElement>('every-action');

/** The buttons that play no action. */
function otherButtons(match: Match): HTMLElement[] {
  // The person who has just played sees what came of it before the screen is covered.
  if (match.awaited) return [button(label('cover'), () => match.cover(), 'primary')];
  return match.canCancel ? [button(label('cancel'), () => match.cancel())] : [];
}

/** The marks that do not depend on what is clicked. */
function standingMarks(match: Match): Highlight[] {
  const { kit } = match.setting;
  const recent = match
    .view()
    .events.flatMap((event) => kit.scene(event))
    .flatMap((at): Highlight[] => (at < 0 ? [] : [{ at, kind: 'recent' }]));
  return [...recent, ...kit.picked(match.view())];
}

/** The same actions, for a keyboard. There may be hundreds, so they are named only on demand. */
function listEveryAction(actions: Action[], buttonFor: (action: Action) => HTMLElement): void {
  const list = (): void =>
    everyAction.lastElementChild!.replaceChildren(
      ...(everyAction.open ? actions.map(buttonFor) : []),
    );
  everyAction.hidden = actions.length === 0;
  everyAction.ontoggle = list;
  list();
}

/** Leaves nothing to click, and nothing that names an action. */
export function withdrawChoices(): void {
  for (const id of ['choices', 'odds']) byId(id).replaceChildren();
  everyAction.hidden = true;
  everyAction.ontoggle = null;
  everyAction.lastElementChild!.replaceChildren();
  board.onclick = board.onmouseover = board.onmouseleave = null;
  board.title = '';
}

/** Draws the board and the buttons, and turns clicks into actions. */
export function offerChoices(match: Match): void {
  const { kit } = match.setting;
  const view = match.view();
  const actions = match.isPerson(match.toAct) ? kit.game.legalActions(view) : [];
  const choices = choicesIn(kit, view, actions);
  const marks = standingMarks(match);
  const nameOf = ({ action }: Choice): string => kit.nameOf(view, action);
  let clicks = firstClicks(choices);

  function choose(action: Action): void {
    const warning = actions.length > 1 ? kit.unused(view, action) : null;
    if (warning) askFirst(warning, kit.nameOf(view, action), () => match.play(action), draw);
    else match.play(action);
  }

  const buttonFor = (action: Action, className = ''): HTMLElement =>
    button(kit.nameOf(view, action), () => choose(action), className);

  /** The choices that some clicks on the board have led to. */
  const reachedBy = (some: Clicks): Choice[] =>
    some.places.length > 0 ? completed(choices, some) : [];

  const onOffer = (some: Clicks): Choice[] => [
    ...reachedBy(some),
    ...completed(choices, NO_CLICKS),
  ];

  function showOdds(among: readonly Choice[]): void {
    const attacks = among.filter(({ odds }) => odds.length > 0);
    byId('odds').replaceChildren(...attacks.flatMap((one) => oddsPanel(nameOf(one), one.odds)));
  }

  function draw(): void {
    const options = {
      highlights: [...marks, ...highlightsOf(choices, clicks)],
      names: byId<HTMLInputElement>('names').checked,
    };
    board.classList.toggle('crowded', options.highlights.length > CROWD);
    // The library escapes all text in the picture.
    board.innerHTML = kit.draw(view, options, match.finalState);
    const buttons = onOffer(clicks).map(({ action, odds, places }) =>
      buttonFor(action, odds.length > 0 || places.length > 0 ? 'primary' : ''),
    );
    byId('choices').replaceChildren(...buttons, ...otherButtons(match));
    showOdds(onOffer(clicks));
  }

  function clicksAt(event: MouseEvent): Clicks {
    const target = event.target as Element;
    const place = kit.placeAt(target);
    if (place === null) return firstClicks(choices);
    return withClick(choices, clicks, place, dataNumber(target, 'data-cell'));
  }

  board.onmouseover = (event) => {
    const next = clicksAt(event);
    const pointed = onOffer(next);
    board.title = reachedBy(next).map(nameOf).join('\n');
    showOdds(pointed.some(({ odds }) => odds.length > 0) ? pointed : onOffer(clicks));
  };
  board.onmouseleave = () => showOdds(onOffer(clicks));

  board.onclick = (event) => {
    const next = clicksAt(event);
    const choice = played(choices, clicks, next);
    if (choice) return choose(choice.action);
    clicks = next;
    draw();
  };

  listEveryAction(actions, (action) => buttonFor(action));
  draw();
}
