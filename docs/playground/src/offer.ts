import type { GameTypes } from 'hexfront';
import type { Highlight } from 'hexfront/render';
import { showCards } from './cards.js';
import {
  choicesIn,
  firstClicks,
  highlightsOf,
  onOffer,
  played,
  reachedBy,
  withClick,
  type Choice,
  type Clicks,
} from './choices.js';
import { askFirst } from './confirm.js';
import { button, byId } from './dom.js';
import { markGoals } from './goals.js';
import type { Route } from './guide.js';
import { dataNumber } from './kit.js';
import { label } from './labels.js';
import type { Match } from './match.js';
import { oddsPanel } from './odds-panel.js';
import { hideTooltip, showTooltip } from './tooltip.js';

type Action = GameTypes['action'];
/** All that a button needs of a choice. */
type Deed = Pick<Choice, 'action' | 'name' | 'followUp'>;

/** More marks than this would hide the map, so they are drawn faintly. */
const CROWD = 80;

const board = byId('board');
const everyAction = byId<HTMLDetailsElement>('every-action');

let isTouch = false;
board.onpointerdown = ({ pointerType }) => void (isTouch = pointerType === 'touch');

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
  for (const id of ['choices', 'odds', 'cards']) byId(id).replaceChildren();
  everyAction.hidden = true;
  everyAction.ontoggle = null;
  everyAction.lastElementChild!.replaceChildren();
  board.onclick = board.onmouseover = board.onmouseleave = null;
  hideTooltip();
}

/** Draws the board and the buttons, and turns clicks into actions. */
export function offerChoices(match: Match): void {
  const { kit } = match.setting;
  const view = match.view();
  const actions = match.isPerson(match.toAct) ? kit.game.legalActions(view) : [];
  const choices = choicesIn(kit, view, actions);
  const marks = standingMarks(match);
  let clicks = firstClicks(choices);

  function choose({ action, name, followUp }: Deed): void {
    const warning = actions.length > 1 ? kit.unused(view, action) : null;
    const play = (): void => match.play(action, followUp);
    if (warning) askFirst(warning, name(), play, draw);
    else play();
  }

  const buttonFor = (deed: Deed, className = ''): HTMLElement =>
    button(deed.name(), () => choose(deed), className);

  /** A click on a card plays it, if there is only one way to. */
  function playOf(card: string): (() => void) | null {
    const [way, other] = choices.filter(({ action }) => 'card' in action && action.card === card);
    return way && !other && way.places.length === 0 ? () => choose(way) : null;
  }

  /** Those of the attacks that the clicks reach, or else of those that have a button. */
  function showOdds(...tries: Clicks[]): void {
    const lists = [...tries.map((some) => reachedBy(choices, some)), onOffer(choices, clicks)];
    const attacks = lists.map((list) => list.filter(({ odds }) => odds.length > 0));
    const shown = attacks.find((list) => list.length > 0) ?? [];
    byId('odds').replaceChildren(...shown.flatMap((one) => oddsPanel(one.name(), one.odds)));
  }

  function draw(): void {
    const options = {
      highlights: [...marks, ...highlightsOf(choices, clicks)],
      names: byId<HTMLInputElement>('names').checked,
    };
    board.classList.toggle(
      'crowded',
      options.highlights.filter(({ kind }) => kind === 'choice').length > CROWD,
    );
    // The library escapes all text in the picture.
    board.innerHTML = kit.draw(view, options, match.finalState);
    markGoals();
    const buttons = onOffer(choices, clicks).map((choice) =>
      buttonFor(choice, choice.odds.length > 0 || choice.places.length > 0 ? 'primary' : ''),
    );
    byId('choices').replaceChildren(...buttons, ...otherButtons(match));
    showOdds(clicks);
  }

  function clicksAt(event: MouseEvent): Clicks {
    const target = event.target as Element;
    const place = kit.placeAt(target);
    if (place === null) return firstClicks(choices);
    return withClick(choices, clicks, place, dataNumber(target, 'data-cell'));
  }

  /** The way to the place under the pointer. That it is refused is no news where a click does something else. */
  function routeAt(event: MouseEvent): Route | null {
    const place = kit.placeAt(event.target as Element);
    const route = place === null ? null : kit.guide.route(view, place, clicks.places[0]);
    return route?.isRefused && clicksAt(event).places.includes(place!) ? null : route;
  }

  function explain(event: MouseEvent, pointed: Clicks, route: Route | null): void {
    const place = kit.placeAt(event.target as Element);
    if (place === null) return hideTooltip();
    const reached = reachedBy(choices, pointed);
    // A route already names its move.
    const deeds =
      reached.length > (route ? 1 : 0)
        ? [[label('here'), ...reached.map(({ name }) => name())]]
        : [];
    showTooltip([...deeds, ...kit.guide.place(view, place)], route, event.clientX);
  }

  board.onmouseover = (event) => {
    const pointed = clicksAt(event);
    showOdds(pointed, clicks);
    if (!isTouch) explain(event, pointed, routeAt(event));
  };
  board.onmouseleave = () => {
    showOdds(clicks);
    if (!isTouch) hideTooltip();
  };

  board.onclick = (event) => {
    const next = clicksAt(event);
    // A finger cannot hover, so its first tap only explains.
    const choice = played(choices, clicks, next, isTouch);
    if (choice) return choose(choice);
    const route = routeAt(event);
    clicks = next;
    draw();
    explain(event, next, route);
  };

  hideTooltip();
  showCards(kit.guide.cards(view), playOf);
  listEveryAction(actions, (action) => buttonFor({ action, name: () => kit.nameOf(view, action) }));
  draw();
}
